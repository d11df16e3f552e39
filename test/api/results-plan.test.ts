import { DuckDBInstance, type DuckDBConnection } from '@duckdb/node-api';
import fc from 'fast-check';
import { warehouseMigrations } from '../../migrations/warehouse/index.js';
import type { Run } from '../../src/core/experiment/run.js';
import { metricSchema } from '../../src/core/metric/definition.js';
import { compile } from '../../src/core/query/compile.js';
import { duckdb } from '../../src/core/query/duckdb.js';
import { historyOf } from '../../src/core/query/experiment/history.js';
import { tallyOf } from '../../src/core/query/experiment/tally.js';
import type { Question } from '../../src/core/query/question.js';
import { eventsOf, exposuresOf } from '../../src/features/datasets/event-datasets.js';

/** Times are whole hours from a fixed day, so that many of them tie. */
const at = (hour: number) => new Date(Date.UTC(2026, 0, 1, hour)).toISOString();
const hours = fc.integer({ min: 0, max: 20 });
const units = fc.integer({ min: 0, max: 40 });
const amounts = fc.oneof(fc.integer({ min: -50, max: 50 }), fc.constantFrom('2.5', 'NaN', 'free', null));

const scenarios = fc.record({
  isFirstRun: fc.boolean(),
  ended: fc.option(fc.integer({ min: 14, max: 20 }), { freq: 2 }),
  paused: fc.boolean(),
  exposures: fc.array(
    fc.record({
      unit: units,
      hour: hours,
      variant: fc.constantFrom('a', 'a', 'a', 'b', 'B'),
      run: fc.constantFrom(null, 1, 2, 2),
      allocation: fc.constantFrom(null, 1, 2, 3, 9),
    }),
    { maxLength: 120, size: 'max' },
  ),
  events: fc.array(
    fc.record({
      unit: units,
      hour: hours,
      event: fc.constantFrom('buy', 'play', 'view', 'other'),
      x: amounts,
      y: amounts,
    }),
    { maxLength: 300, size: 'max' },
  ),
});
type Scenario = typeof scenarios extends fc.Arbitrary<infer Value> ? Value : never;

const metrics = [
  { key: 'bought', kind: 'conversion', event: 'buy' },
  { key: 'views', kind: 'count', event: 'view' },
  { key: 'buy-x', kind: 'sum', event: 'buy', value: 'properties.x' },
  { key: 'play-y', kind: 'sum', event: 'play', value: 'properties.y' },
  { key: 'buy-y', kind: 'sum', event: 'buy', value: 'properties.y' },
].map((metric) => metricSchema.parse(metric));

function studyOf({ isFirstRun, ended, paused }: Scenario) {
  const run: Run = {
    number: 2,
    salt: 'salt',
    unit: 'userId',
    variants: ['a', 'b'],
    control: 'a',
    allocations: [
      { id: 1, from: 0, to: 10, weights: [50, 50], openedAt: at(3) },
      { id: 2, from: 10, to: 20, weights: [9, 1], openedAt: at(6) },
      { id: 3, from: 20, to: 30, weights: [1, 1], openedAt: at(12) },
    ],
    plan: null,
    planChanged: false,
    startedAt: at(3),
    pauses: paused ? [{ from: at(8), to: at(10) }] : [],
    endedAt: ended === null ? null : at(ended),
  };
  return {
    run,
    isFirstRun,
    metrics,
    varianceReduction: false,
    asOf: new Date(),
    events: eventsOf(1),
    exposures: exposuresOf(1, { key: 'trial', public: false }),
  };
}

/** The rules, applied one unit at a time to what happened before the hour `until`. */
function naive({ isFirstRun, ended, paused, exposures, events }: Scenario, until = Infinity) {
  const isLive = ({ hour }: { hour: number }) =>
    hour < (ended ?? Infinity) && !(paused && hour >= 8 && hour < 10);
  const seen = exposures
    .filter(isLive)
    .filter(({ run, hour }) => run === 2 || (!run && (isFirstRun || hour >= 3)));
  const enrolled = [...new Set(seen.filter(({ variant }) => variant !== 'B').map(({ unit }) => unit))].map(
    (unit) => {
      const own = seen
        .filter((each) => each.unit === unit && each.variant !== 'B')
        .map((each) => {
          const isNamed = each.allocation !== null && each.allocation <= 3;
          return {
            ...each,
            period: Number(isNamed ? each.allocation === 2 : each.hour >= 6 && each.hour < 12),
          };
        })
        .sort((a, b) => a.hour - b.hour || a.period - b.period);
      return { ...own[0], crossed: own.some(({ variant }) => variant !== own[0].variant) };
    },
  );
  const cellOf = (period: number, variant: string) => {
    const members = enrolled.filter(
      (u) => !u.crossed && u.period === period && u.variant === variant && u.hour < until,
    );
    const samples = metrics.map((metric) => {
      const values = members.map(({ unit, hour }) =>
        events
          .filter(
            (e) =>
              isLive(e) && e.unit === unit && e.event === metric.event && e.hour >= hour && e.hour < until,
          )
          .reduce(
            (total, e) =>
              total + (metric.kind === 'sum' ? Number(metric.value.endsWith('x') ? e.x : e.y) || 0 : 1),
            0,
          ),
      );
      const n = values.length;
      if (metric.kind === 'conversion') return { n, x: values.filter(Boolean).length };
      const mean = values.reduce((total, value) => total + value, 0) / (n || 1);
      const moment = (power: number) => values.reduce((total, value) => total + (value - mean) ** power, 0);
      return {
        n,
        mean: expect.closeTo(mean, 9),
        m2: expect.closeTo(moment(2), 6),
        m3: expect.closeTo(moment(3), 4),
      };
    });
    return { units: members.length, ...(members.length > 0 && { samples }) };
  };
  const unknown = new Set(seen.filter(({ variant }) => variant === 'B').map(({ unit }) => unit)).size;
  return {
    periods: [0, 1].map((period) => ({ cells: [cellOf(period, 'a'), cellOf(period, 'b')] })),
    crossovers: enrolled.filter(({ crossed }) => crossed).length,
    unknownVariants: unknown > 0 ? [{ key: 'B', units: unknown }] : [],
  };
}

let instance: DuckDBInstance;
let connection: DuckDBConnection;
beforeAll(async () => {
  instance = await DuckDBInstance.create();
  connection = await instance.connect();
  for (const sql of warehouseMigrations) await connection.run(sql);
});
afterAll(() => {
  connection.closeSync();
  instance.closeSync();
});

async function store({ exposures, events }: Scenario) {
  const shared = `0 AS position, 1 AS environment_id, 'server' AS key_kind, row.unit AS user_key,
    TIMESTAMP '2026-01-01' + to_hours(row.hour) AS time`;
  const rows = (fields: object) =>
    `(SELECT unnest(from_json($1, '${JSON.stringify([{ unit: 'INT', hour: 'INT', ...fields }])}')) AS row)`;
  await connection.run('DELETE FROM events; DELETE FROM exposures');
  await connection.run(
    `INSERT INTO exposures BY NAME SELECT ${shared}, 'trial' AS experiment, row.variant, row.run, row.allocation
     FROM ${rows({ variant: 'TEXT', run: 'INT', allocation: 'INT' })}`,
    [JSON.stringify(exposures)],
  );
  await connection.run(
    `INSERT INTO events BY NAME SELECT ${shared}, 'track' AS type, now() AS received_at, row.event,
     json_object('x', row.x, 'y', row.y) AS properties FROM ${rows({ event: 'TEXT', x: 'JSON', y: 'JSON' })}`,
    [JSON.stringify(events)],
  );
}

async function ask<Answer>({ plan, read }: Question<Answer>) {
  const { sql, parameters } = compile(plan, duckdb);
  return read((await connection.runAndReadAll(sql, parameters)).getRowObjectsJS());
}

test('a result and its history equal a computation one unit at a time', () =>
  fc.assert(
    fc.asyncProperty(scenarios, fc.nat(metrics.length - 1), async (scenario, goal) => {
      await store(scenario);
      const study = studyOf(scenario);
      expect((await ask(tallyOf(study))).observed).toMatchObject(naive(scenario));

      const cuts = [4, 9, 13, 17];
      const history = await ask(
        historyOf(
          { ...study, metrics: [metrics[goal]] },
          cuts.map((hour) => new Date(at(hour))),
        ),
      );
      const expected = [...cuts, Infinity].map((until) => ({
        periods: naive(scenario, until).periods.map(({ cells }) => ({
          cells: cells.map(({ units, samples }) => ({ units, ...(samples && { samples: [samples[goal]] }) })),
        })),
      }));
      expect(history).toMatchObject(expected);
    }),
    { seed: 20_260_101, numRuns: 25 },
  ));

test('the events are scanned once each for counts, values and sign-ins, and no name is written into the SQL', async () => {
  const { sql, parameters } = compile(tallyOf(studyOf(fc.sample(scenarios, { seed: 1 })[0])).plan, duckdb);
  expect(sql.match(/FROM "events"/g)).toHaveLength(3);
  expect(sql).not.toMatch(/trial|buy|play/);
  expect(parameters).toEqual(expect.arrayContaining(['trial', 'buy', 'play']));
});
