import fc from 'fast-check';
import {
  cohortRows,
  dateOf,
  distinctRows,
  funnelRows,
  journeysOf,
} from '../../../../../test/support/behaviour-oracle.js';
import { playground } from '../../../../../test/support/playground.js';
import { call, column, is, value } from '../../../query/expression.js';
import { columnsNamed, type Relation, select, union } from '../../../query/relation.js';
import { needsOf, withNeeds } from '../../../query/supply.js';
import { seededRandom } from '../../../random.js';
import { unitsKind } from '../../../rollup/units.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** A span of days ends on 3 May 2026, and clocks change around 1 April. */
const START = Date.parse('2026-03-20T00:00Z');
const NOW = Date.parse('2026-06-15T12:00Z');

let data;
let supplied: number | undefined;

const built = new Map<string, Relation>();

/** Two batches that are compacted and a third that is not, each with events of any time. */
async function rollupOf(shape, need) {
  const key = JSON.stringify([shape, need.timeZone]);
  if (built.has(key)) return built.get(key)!;
  const columns = {
    ...unitsKind.inputs(shape, need),
    batch: call('remainder', need.store.position, value(3)),
  };
  const arrivals = await data.keep(select({ from: need.store.source, columns }));
  const [first, second, third] = [0, 1, 2].map((batch) =>
    unitsKind.fold(
      shape,
      select({
        from: arrivals,
        where: [is(column('batch'), batch)],
        columns: columnsNamed(Object.keys(columns)),
      }),
    ),
  );
  return built
    .set(key, await data.keep(union(unitsKind.compact!(shape, union(first!, second!)), third!)))
    .get(key)!;
}

async function fromRollups(plan) {
  const supplies = new Map();
  for (const need of needsOf(plan)) {
    const [shape] = unitsKind.propose(
      need.kind === 'scan' ? { ...need, kind: 'days', unit: Object.values(need.keys)[0] } : need,
    );
    const supply = shape && unitsKind.supply(shape, need, await rollupOf(shape, need));
    if (supply) supplies.set(need, supply.relation);
  }
  supplied! += supplies.size;
  return withNeeds(plan, (need) => supplies.get(need));
}

async function store(acts) {
  const types = {
    time: 'time',
    userId: 'text',
    anonymousId: 'text',
    event: 'text',
    type: 'text',
    properties: 'any',
  };
  const rows = acts.map(({ time, userId = null, anonymousId = null, event, type = 'track', plan }) => [
    new Date(time),
    userId,
    anonymousId,
    event,
    type,
    { plan },
  ]);
  await data.add('events', types, rows, {
    time: 'time',
    units: { userId: 'userId', anonymousId: 'anonymousId' },
    joins: [{ dataset: 'plans', field: 'properties.plan', matches: 'id' }],
  });
  const [user, anonymous] = ['userId', 'anonymousId'].map((id) => call('idKey', column(id)));
  data.datasets.get('events').store.identity = { user, anonymous };
}

beforeAll(async () => {
  data = await playground((plan) => (supplied === undefined ? plan : fromRollups(plan)));
  await data.add('plans', { id: 'text' }, [['free'], ['pro']]);
});

afterAll(() => data.close());

describe('against a count of one event at a time', () => {
  const random = seededRandom(6);
  const pick = (options) => options[Math.floor(random() ** 1.5 * options.length)];
  const numbered = (prefix, count) => Array.from({ length: count }, (_, at) => prefix + at);
  const acts = Array.from({ length: 900 }, (_, at) => {
    const isAnonymous = random() < 0.15;
    const anonymousId = isAnonymous || random() < 0.03 ? pick([...numbered('a', 25), null]) : null;
    const days = random() < 0.05 ? -400 * random() : 60 * random();
    return {
      // Many share an instant, but no two sign-ins do.
      time:
        START +
        Math.floor(days * 2) * 12 * HOUR +
        pick([0, 0, -HOUR, -2 * HOUR, -1]) +
        (anonymousId ? at : 0),
      userId: isAnonymous ? null : pick(numbered('u', 40)),
      anonymousId,
      event: pick(['a', 'b', 'c']),
      plan: pick(['free', 'pro', null]),
    };
  });

  const instant = fc
    .oneof({ arbitrary: fc.integer({ min: -10, max: 280 }), weight: 5 }, fc.constant(-1200))
    .map((quarters) => START + quarters * 6 * HOUR);
  const setting = fc.record({
    zone: fc.constantFrom('UTC', 'Europe/Berlin', 'America/Santiago'),
    ends: fc.tuple(instant, instant).map((ends) => ends.sort((a, b) => a - b)),
    open: fc.constantFrom('', '', '', 'from', 'until', 'from until'),
    filtered: fc.boolean(),
    by: fc.constantFrom('', 'properties.plan', 'properties.plan', 'plans.id'),
  });
  const action = fc
    .record({ event: fc.constantFrom('a', 'b', 'c'), isPro: fc.boolean() })
    .map(({ event, isPro }) => ({
      event,
      text: isPro ? `event == "${event}" and properties.plan == "pro"` : `"${event}"`,
      test: (act) => act.event === event && (!isPro || act.plan === 'pro'),
    }));

  function inputOf({ ends, open, filtered, by }) {
    const [from, until] = [
      open.includes('from') ? -Infinity : ends[0],
      open.includes('until') ? Infinity : ends[1],
    ];
    const conditions = [
      from > -Infinity && `time >= ${from}`,
      until < Infinity && `time < ${until}`,
      filtered && 'has(properties.plan)',
    ];
    const picked = acts.filter(({ time, plan }) => time >= from && time < until && (plan || !filtered));
    return {
      text: ['from events', ...conditions.filter(Boolean).map((condition) => `where ${condition}`)].join(
        ' | ',
      ),
      picked,
      journeys: journeysOf(picked, acts),
      last: Math.min(NOW, until - 1),
      split: ({ plan }) => (by ? [plan] : []),
      by: by && `by plan = ${by}`,
      shown: by && 'plan, ',
    };
  }

  async function holds(cases, question) {
    const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
    const numRuns = Number(process.env.PROPERTY_RUNS ?? 8);
    let uses = 0;
    const property = fc.asyncProperty(setting, cases, async (given, chosen) => {
      const [pipeline, expected] = question(inputOf(given), chosen, given.zone);
      for (supplied of [undefined, 0]) {
        const rows = await data.rows(pipeline, { timeZone: given.zone, now: NOW });
        expect([pipeline, supplied, sorted(rows)]).toEqual([pipeline, supplied, sorted(expected)]);
      }
      uses += Math.sign(supplied!);
    });
    await fc.assert(property, { seed: 6, numRuns, endOnFailure: true }).finally(() => (supplied = undefined));
    expect(uses).toBeGreaterThan(numRuns / 2);
  }

  beforeAll(() => store(acts));

  test('funnels agree, raw and from a roll-up with late events', async () => {
    const steps = fc.array(action, { minLength: 2, maxLength: 4 });
    await holds(fc.tuple(steps, fc.constantFrom(Infinity, DAY, 7 * DAY)), (input, [steps, within]) => {
      const args = [...steps.map(({ text }) => text), ...(within < Infinity ? [`within = ${within}`] : [])];
      const rows = funnelRows(input.journeys, steps, within, input.split);
      return [
        `${input.text} | funnel(${args.join(', ')}) ${input.by} | select ${input.shown} step, units`,
        rows.length > 0 || input.by ? rows : steps.map((_, at) => [at + 1, 0]),
      ];
    });
  }, 200_000);

  test('cohorts agree, raw and from a roll-up with late events', async () => {
    const cases = fc.tuple(
      action,
      action,
      fc.constantFrom('day', 'week', 'month'),
      fc.integer({ min: 1, max: 12 }),
    );
    await holds(cases, ({ text, by, shown, journeys, split, last }, [start, again, grain, periods], zone) => [
      `${text} | retention(${start.text}, ${again.text}, every = "${grain}", periods = ${periods}) ${by} | select ${shown} cohort, period, size, units`,
      cohortRows(journeys, [start.test, again.test], split, { grain, zone, periods, last }),
    ]);
  }, 200_000);

  test('Q3 Q5 Q6: distinct users agree, raw and from a roll-up with late events', async () => {
    const grains = fc.constantFrom(null, 'day', 'week', 'month', 'quarter', 'year');
    await holds(fc.tuple(grains, fc.boolean()), ({ text, by, picked, split }, [grain, onlyA], zone) => {
      const groups = [by.slice(3), grain && `${grain}(time)`].filter(Boolean).join(', ');
      const rows = distinctRows(
        picked.map((act) => (onlyA && act.event !== 'a' ? { ...act, userId: null } : act)),
        (act) => [...split(act), ...(grain ? [dateOf(act.time, grain, zone)] : [])],
      );
      return [
        `${text} | ${groups && `by ${groups}`} measure distinct(userId${onlyA ? ', where = event == "a"' : ''})`,
        rows.length > 0 || groups ? rows : [[0]],
      ];
    });
  }, 200_000);
});

describe('a funnel', () => {
  beforeAll(() =>
    store([
      { time: START, anonymousId: 'a1', event: null, type: 'page', plan: 'free' },
      { time: START, anonymousId: 'a2', event: null, type: 'page', plan: 'free' },
      { time: START + 1, anonymousId: 'a1', userId: 'u1', event: 'Signed Up' },
      { time: START + DAY, userId: 'u1', event: 'Bought' },
      { time: START, userId: 'u2', event: 'Bought' },
    ]),
  );

  test('follows a visitor through sign-in, and gives the shares of the first step and the one before', async () => {
    expect(
      await data.rows('from events | funnel("page", "Signed Up", "Bought", "Left", "Came Back")'),
    ).toEqual([
      [1, 'page', 2, 1, null],
      [2, 'Signed Up', 1, 0.5, 0.5],
      [3, 'Bought', 1, 0.5, 1],
      [4, 'Left', 0, 0, 0],
      [5, 'Came Back', 0, 0, null],
    ]);
  });

  test.each([
    ['funnel("page", "Bought", unit = "anonymousId")', [2, 0]],
    ['funnel("page", "Bought", unit = "userId")', [0, 0]],
    ['funnel("page", "Bought", within = days(1))', [2, 0]],
    ['funnel("page", "Bought", within = days(1) + 1)', [2, 1]],
    ['funnel("Bought", has(userId))', [2, 0]],
    ['funnel("Bought", "Bought") by userId, properties.plan', [1, 0, 1, 0]],
  ])('%s counts %j', async (stage, counts) => {
    expect((await data.rows(`from events | ${stage} | select units`)).flat()).toEqual(counts);
  });

  test('links nobody for a viewer from whom an id is masked', async () => {
    const viewer = { masked: [{ dataset: 'events', field: 'userId' }] };
    expect(await data.rows('from events | funnel("page", "Bought") | select units', { viewer })).toEqual([
      [0],
      [0],
    ]);
    await expect(data.rows('from events | timeline("u1")', { viewer })).rejects.toThrow('with their ids');
  });

  test.each([
    ['from events | funnel("a")', 'takes 2 to 10 arguments'],
    ['from events | funnel("a", 3)', 'not true or false'],
    ['from events | funnel("a", "b", within = 7)', 'such as days(7)'],
    ['from events | funnel("a", "b", unit = "teamId")', '"userId" or "anonymousId"'],
    ['from events | funnel("a", "b") by properties.name', 'its own column name'],
    ['from events | by event | funnel("a", "b")', "a dataset's own rows"],
    ['from plans | retention("a")', 'Give the dataset plans a time and a unit'],
    ['from events | retention("a", every = "hour")', '"day", "week" or "month"'],
  ])('%s is refused', async (pipeline, advice) => {
    await expect(data.rows(pipeline)).rejects.toThrow(advice);
  });
});
