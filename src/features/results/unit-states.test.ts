import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { reckon } from '../../../test/support/reckoning.js';
import { metricSchema } from '../../core/metric/definition.js';
import { idKeySql } from '../../core/query/duckdb.js';
import { tallyOf } from '../../core/query/experiment/tally.js';
import { jsonRows } from '../../infra/warehouse/json-rows.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import { Datasets } from '../datasets/datasets.js';
import { eventsOf, exposuresOf } from '../datasets/event-datasets.js';
import { KeptSums } from './kept-sums.js';
import { Links } from './links.js';
import { UnitStates } from './unit-states.js';

// Nest is ESM only, and these services need none of it when they are made by hand.
jest.mock('@nestjs/common', () => ({ Injectable: () => () => {}, Module: () => () => {} }));

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 6);
const START = Date.parse('2026-03-01T00:00:00Z');
const HOUR = 3_600_000;
const NOW = START + 24 * HOUR;

const [value, filter, oncePer] = ['properties.amount', 'properties.plan == "pro"', 'properties.order'];
const catalogue = [
  { kind: 'conversion', event: 'buy', window: '6h' },
  { kind: 'conversion', event: 'view', filter },
  { kind: 'count', event: 'view', cap: 80 },
  { kind: 'count', event: 'buy', oncePer, filter },
  { kind: 'sum', event: 'buy', value, cap: 75, serverOnly: true },
  { kind: 'sum', event: 'buy', value, oncePer, window: '12h' },
  { kind: 'mean', event: 'buy', value },
  { kind: 'ratio', numerator: { event: 'buy', value, filter }, denominator: { event: 'view' } },
  { kind: 'retention', event: 'view', after: '4h', window: '8h' },
  { kind: 'quantile', event: 'buy', value, percentile: 50 },
  { kind: 'quantile', event: 'buy', value, percentile: 70, per: 'unit' },
  { kind: 'funnel', steps: [{ event: 'view' }, { event: 'add' }, { event: 'view' }, { event: 'buy' }] },
  { kind: 'funnel', steps: [{ event: 'add', filter }, { event: 'buy' }], window: '10h' },
].map((metric, index) => metricSchema.parse({ key: `m${index}`, ...metric }));

// Few ids and whole hours, so that ties, shared devices and repeats are common. Both kinds of id use the same texts.
const anId = fc.integer({ min: 0, max: 11 }).map(String);
const aTime = fc.integer({ min: 0, max: 24 }).map((hour) => START + hour * HOUR);
const rarely = (one) => fc.noBias(fc.nat(one - 1)).map((draw) => draw === 0);
const anExposure = fc
  .record({ id: anId, time: aTime, strays: rarely(30), bot: rarely(40) })
  .map(({ strays, ...rest }) => ({ ...rest, variant: Number(rest.id) % 2 === Number(strays) ? 'a' : 'b' }));
const anEvent = fc
  .record({
    userId: anId,
    anonymousId: anId,
    signsIn: rarely(20),
    isKnown: fc.boolean(),
    time: aTime,
    name: fc.constantFrom('view', 'add', 'buy'),
    kind: fc.constantFrom('server', 'client'),
    plan: fc.constantFrom('pro', 'free', undefined),
    currency: fc.constantFrom('EUR', 'EUR', 'EUR', 'USD', undefined),
    order: fc.constantFrom('o1', 'o2', undefined),
    amount: fc.option(fc.integer({ min: -5, max: 90 }), { nil: undefined }),
  })
  .map(({ signsIn, isKnown, ...event }) =>
    signsIn ? event : { ...event, [isKnown ? 'anonymousId' : 'userId']: undefined },
  );
const anArrival = fc.record({
  exposures: fc.array(anExposure, { maxLength: 9 }),
  events: fc.array(anEvent, { maxLength: 120, size: 'max' }),
  isEdited: rarely(5),
});
const someMetrics = fc.shuffledSubarray(catalogue, { minLength: 4, maxLength: 6 });
const aStory = fc.record({
  unit: fc.constantFrom('userId', 'anonymousId'),
  varianceReduction: fc.boolean(),
  metrics: fc.tuple(someMetrics, someMetrics),
  arrivals: fc.array(anArrival, { minLength: 5, maxLength: 5 }),
});

// Few units change at a time, and every metric's moments can be revised, while the clock closes windows.
const aTrickle = fc.record({
  exposures: fc.array(anExposure, { maxLength: 1 }),
  events: fc.array(anEvent, { maxLength: 3 }),
  hours: fc.nat(1),
  isEdited: rarely(15),
  isOnlyRead: rarely(6),
});
const someRevisable = fc.shuffledSubarray(
  catalogue.filter(({ kind, cap }) => kind !== 'quantile' && !cap),
  { minLength: 3, maxLength: 5 },
);
const aSlowStory = fc.record({
  unit: fc.constantFrom('userId', 'anonymousId'),
  varianceReduction: fc.boolean(),
  metrics: someRevisable.map((metrics) => [metrics, metrics.toReversed()]),
  arrivals: fc
    .tuple(
      fc.record({
        exposures: fc.array(anExposure, { minLength: 14, maxLength: 20 }),
        events: fc.array(anEvent, { minLength: 60, maxLength: 120 }),
      }),
      fc.array(aTrickle, { minLength: 9, maxLength: 9 }),
    )
    .map((arrivals) => arrivals.flat()),
});

const keyOf = (id) => createHash('md5').update(id).digest().readBigUInt64LE();

let folder, warehouse, datasets, states;
let [position, environments] = [0, 0];

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'liftgate-'));
  warehouse = await Warehouse.open({ dataFolder: folder, warehouseMemory: '1GB' });
  datasets = new Datasets(warehouse);
  states = new UnitStates(warehouse, datasets, new Links(warehouse));
});

afterAll(async () => {
  await warehouse.close();
  rmSync(folder, { recursive: true });
});

function store(environment, { exposures, events }) {
  const insert = (session, table, rows, texts, columns) =>
    session.run(
      `INSERT INTO ${table} BY NAME SELECT position, ${environment} AS environment_id, epoch_ms(time) AS time, ${columns}
       FROM ${jsonRows({ position: 'BIGINT', time: 'BIGINT', ...Object.fromEntries(texts.map((name) => [name, 'VARCHAR'])) })}`,
      [JSON.stringify(rows.map((row) => ({ ...row, position: ++position })))],
    );
  return warehouse.write(async (session) => {
    await insert(
      session,
      'exposures',
      exposures,
      ['id', 'variant', 'bot'],
      `'server' AS key_kind, 'trial' AS experiment, variant, bot::BOOLEAN AS bot, ${idKeySql('id')} AS unit_key`,
    );
    await insert(
      session,
      'events',
      events.map(({ plan, order, amount, currency, ...rest }) => ({
        ...rest,
        properties: { plan, order, amount, currency },
      })),
      ['kind', 'name', 'userId', 'anonymousId', 'properties'],
      `kind AS key_kind, 'track' AS type, name AS event, epoch_ms(time) AS received_at, properties,
       ${idKeySql('userId')} AS user_key, ${idKeySql('anonymousId')} AS anonymous_key`,
    );
  });
}

function studyOf(environment, { unit, varianceReduction }, metrics, now = NOW) {
  const startedAt = new Date(START).toISOString();
  const run = { number: 1, unit, variants: ['a', 'b'], control: 'a', allocations: [], pauses: [], startedAt };
  return {
    experiment: { id: environment },
    run: { ...run, endedAt: null },
    isFirstRun: true,
    asOf: new Date(now),
    varianceReduction,
    metrics,
    events: eventsOf(environment),
    exposures: exposuresOf(environment, { key: 'trial', public: false }),
  };
}

function figuresOf({ observed, bots }) {
  const [{ cells }] = observed.periods;
  return {
    units: cells.map(({ units }) => units),
    bots,
    crossovers: observed.crossovers,
    samples: observed.goals.map((_, index) => cells.map(({ samples }) => samples[index] ?? { n: 0 })),
  };
}

function near(expected) {
  if (typeof expected === 'number') return expect.closeTo(expected, 6);
  if (Array.isArray(expected)) return expected.map(near);
  return Object.fromEntries(Object.entries(expected).map(([name, each]) => [name, near(each)]));
}

async function follow(story, now) {
  const environment = ++environments;
  const seen = { exposures: [], events: [] };
  let [metrics, others] = story.metrics;
  for (const arrival of story.arrivals) {
    if (arrival.isEdited) [metrics, others] = [others, metrics];
    now += (arrival.hours ?? 0) * HOUR;
    await store(environment, arrival);
    seen.exposures.push(...arrival.exposures);
    seen.events.push(...arrival.events);

    const study = studyOf(environment, story, metrics, now);
    const isLess = (a, b) => keyOf(a) < keyOf(b);
    const expected = near(reckon({ ...story, ...seen, metrics, variants: ['a', 'b'], now, isLess }));
    const refreshed = await (arrival.isOnlyRead
      ? states.read(study, (units) => tallyOf(study, units))
      : states.tally(study));
    expect(figuresOf(refreshed)).toMatchObject(expected);
    if (arrival !== story.arrivals.at(-1)) continue;
    const whole = await datasets.ask(tallyOf(study));
    expect(figuresOf(whole)).toMatchObject(expected);
    expect(refreshed.metrics).toEqual(
      whole.metrics.map((each) => ({
        ...each,
        largestShare: each.largestShare && near(each.largestShare),
      })),
    );
  }
}

test('a refreshed result equals one from scratch under late and repeated events, sign-ins and edits', async () => {
  for (const story of fc.sample(fc.noBias(aStory), { seed: SEED, numRuns: RUNS })) await follow(story, NOW);
});

test('so does one whose moments are revised from the few units that changed or finished a window', async () => {
  const revise = jest.spyOn(KeptSums.prototype, 'revised');
  const stories = fc.sample(fc.noBias(aSlowStory), { seed: SEED, numRuns: Math.ceil(RUNS / 2) });
  for (const story of stories) await follow(story, NOW - 8 * HOUR);
  const revised = await Promise.all(revise.mock.results.map(({ value }) => value));
  expect(revised.filter(Boolean).length).toBeGreaterThan(stories.length * 2);
});

test.each([
  ['a huge value', { kind: 'sum', event: 'buy', value }, { amount: 1e15, time: NOW }],
  ['a huge history', { kind: 'sum', event: 'buy', value }, { amount: 1e15, time: START - HOUR }],
  ['another currency', { kind: 'sum', event: 'buy', value }, { amount: 1, currency: 'USD', time: NOW }],
])('a unit with %s leaves no trace when it crosses over', async (_, metric, odd) => {
  const environment = ++environments;
  const metrics = [metricSchema.parse({ key: 'm', ...metric })];
  const study = studyOf(environment, { unit: 'userId', varianceReduction: true }, metrics);
  const ids = ['1', '2', '3', '4', '5'];
  const exposure = (id, variant) => ({ id, variant, time: START, bot: false });
  const buy = (userId, time) => ({
    userId,
    time,
    name: 'buy',
    kind: 'server',
    amount: +userId,
    currency: 'EUR',
  });
  await store(environment, {
    exposures: [...ids, 'odd'].map((id) => exposure(id, 'a')),
    events: [...ids.flatMap((id) => [buy(id, NOW), buy(id, START - HOUR)]), { ...buy('odd'), ...odd }],
  });
  await states.tally(study);
  await store(environment, { exposures: [exposure('odd', 'b')], events: [] });

  const tally = await states.tally(study);
  const comoments = [
    [10, 10],
    [10, 10],
  ];
  expect(figuresOf(tally).samples[0][0]).toEqual(near({ n: 5, means: [3, 3], comoments, m3: 0 }));
  expect(tally.metrics).toMatchObject([{ currencies: ['EUR'], largestShare: near(1 / 3) }]);
});

test('state that was lost is computed again, and leaves no table behind', async () => {
  const environment = ++environments;
  const study = studyOf(environment, { unit: 'userId', varianceReduction: false }, [catalogue[1]]);
  const tables = () =>
    warehouse.read("SELECT table_name FROM duckdb_tables() WHERE database_name = 'derived'");
  const expose = async (id) => {
    await store(environment, { exposures: [{ id, variant: 'a', time: START, bot: false }], events: [] });
    return figuresOf(await states.tally(study)).units;
  };
  expect(await expose('u1')).toEqual([1, 0]);
  for (const { table_name } of await tables()) await warehouse.read(`DROP TABLE derived.${table_name}`);
  expect(await expose('u2')).toEqual([2, 0]);
  expect(await expose('u3')).toEqual([3, 0]);
  // The units' totals, and the environment's links.
  expect(await tables()).toHaveLength(2);
});

test('long work tells its stage and how far it is, and nothing once it is done', async () => {
  const environment = ++environments;
  const study = studyOf(environment, { unit: 'userId', varianceReduction: false }, [catalogue[1]]);
  await store(environment, { exposures: [{ id: 'u1', variant: 'a', time: START, bot: false }], events: [] });
  await warehouse.write((session) =>
    session.run(`INSERT INTO events BY NAME
      SELECT ${position} + 1 + n AS position, ${environment} AS environment_id, 'server' AS key_kind, 'track' AS type,
        'view' AS event, epoch_ms(${NOW}) AS time, time AS received_at, ${keyOf('u1')} AS user_key, '{"plan":"pro"}' AS properties
      FROM range(600000) AS _(n)`),
  );
  position += 600_000;

  const seen = [];
  const work = states.tally(study);
  while (!(await Promise.race([work, setTimeout(1)]))) seen.push(states.progress(environment));
  const reading = seen.filter((each) => each?.stage === 'Reading all events').map(({ fraction }) => fraction);
  expect(reading.some((fraction) => fraction > 0 && fraction < 1)).toBe(true);
  expect(reading).toEqual(reading.toSorted((a, b) => a - b));
  expect(seen).toContainEqual({ stage: 'Computing the statistics', fraction: 1 });
  expect(states.progress(environment)).toBeNull();
});
