import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { accelerated } from '../../../test/support/accelerated.js';
import { unitsKind } from '../../core/rollup/units.js';
import { Surveyor } from './surveyor.js';

// Nest is ESM only, and these services need none of it when they are made by hand.
jest.mock('@nestjs/common', () => ({
  Injectable: () => () => {},
  Module: () => () => {},
  Logger: class {
    error(cause) {
      throw new Error(cause);
    }
  },
}));
jest.mock('../events/index.js', () => ({}));
jest.mock('./upkeep.js', () => ({}));

const DAY = 86_400_000;
const root = mkdtempSync(join(tmpdir(), 'liftgate-'));
let dataFolder: string;
let engine: Awaited<ReturnType<typeof accelerated>>;

beforeEach(async () => void (engine = await accelerated((dataFolder = mkdtempSync(join(root, 'data-'))))));
afterEach(() => engine.warehouse.close());
afterAll(() => rmSync(root, { recursive: true }));

async function restart(between = () => {}, budget?: number) {
  await engine.warehouse.close();
  between();
  engine = await accelerated(dataFolder, budget);
}

const order = (time: string, userId = 'u1', amount = 1, country = 'FR') => ({
  event: 'order',
  time,
  userId,
  properties: { amount, country },
});
const described = () => engine.shelf.all().map(({ kind, shape }) => kind.describe(shape));

/** Its rows through a roll-up that was planned for `training`, which the raw rows must give too. */
async function throughRollup(pipeline: string, options = {}, training = pipeline) {
  await engine.ask(training, options);
  await engine.plan();
  const { rows, route } = await engine.ask(pipeline, options);
  expect(route).toBe('rollup');
  expect((await engine.ask(pipeline, { ...options, rollups: false })).rows).toEqual(rows);
  return rows;
}

test('Q3: a week has 2 buyers and an average order of 25, though the roll-up is daily', async () => {
  const [monday, tuesday] = ['2026-03-02T10:00Z', '2026-03-03T10:00Z'].map((time) =>
    new Date(time).toISOString(),
  );
  await engine.store([
    order(monday, 'u1', 10),
    order(tuesday, 'u1', 20),
    order(tuesday, 'u2', 30),
    order(tuesday, 'u2', 40),
  ]);
  const measures = 'measure distinct(userId), mean(properties.amount)';
  const daily = `from events | by day(time) ${measures}`;
  expect(await throughRollup(`from events | by week(time) ${measures}`, {}, daily)).toEqual([
    ['2026-03-02', 2, 25],
  ]);
  expect(await throughRollup(`from events | ${measures}`, {}, daily)).toEqual([[2, 25]]);
});

test('Q5: a day of 25 hours and a day without a midnight are each one date', async () => {
  const hours = Array.from(
    { length: 71 },
    (_, hour) => Date.parse('2026-09-05T04:00:00Z') + hour * 3_600_000,
  );
  const times = [
    '2026-10-24T22:30:00Z',
    '2026-10-25T22:30:00Z',
    ...hours.map((time) => new Date(time).toISOString()),
  ];
  await engine.store(times.map((time) => order(time)));
  const daily = (from, to) => `from events | during "${from}" to "${to}" | by day(time) measure count()`;
  expect(await throughRollup(daily('2026-10-24', '2026-10-26'), { timeZone: 'Europe/Berlin' })).toEqual([
    ['2026-10-25', 2],
  ]);
  const timeZone = 'America/Santiago';
  expect(await throughRollup(daily('2026-09-05', '2026-09-07'), { timeZone })).toEqual([
    ['2026-09-05', 24],
    ['2026-09-06', 23],
    ['2026-09-07', 24],
  ]);
  expect(await throughRollup(daily('2026-09-06', '2026-09-06'), { timeZone })).toEqual([['2026-09-06', 23]]);
});

test('Q6: a part month is neither dropped nor widened, and the whole last day counts', async () => {
  await engine.store(
    ['2026-03-19T12:00:00Z', '2026-03-25T12:00:00Z', '2026-04-30T14:59:59.500Z', '2026-04-30T15:00:00Z'].map(
      (time) => order(time),
    ),
  );
  const monthly = 'by month(time) measure count()';
  const pipeline = `from events | during "2026-03-20" to "2026-04-30" | ${monthly}`;
  expect(await throughRollup(pipeline, { timeZone: 'Asia/Tokyo' }, `from events | ${monthly}`)).toEqual([
    ['2026-03-01', 1],
    ['2026-04-01', 1],
  ]);
});

describe('with 600 orders of 2 in two countries over three days', () => {
  const revenue = 'from events | by properties.country measure sum(properties.amount)';
  const orders = Array.from({ length: 600 }, (_, at) =>
    order(`2026-03-0${1 + (at % 3)}T10:00:00Z`, `u${at}`, 2, at % 2 ? 'FR' : 'DE'),
  );
  const late = order('2025-01-01T00:00:00Z', 'u1', 5);
  const answer = (route: string, france = 600) => ({
    route,
    rows: [
      ['DE', 600],
      ['FR', france],
    ],
  });

  beforeEach(async () => {
    await engine.store(orders);
    await engine.store(orders.slice(0, 9), 2);
    await engine.ask(revenue);
  });

  test('one small roll-up serves other constants, grains and combinations than were asked for', async () => {
    await engine.ask('from events | where event == "order" | by day(time) measure count()');
    await engine.ask('from events | where properties.country == "FR" and event == "x" | measure count()');
    await engine.plan();
    expect(described()).toEqual([
      'Counts, and totals of properties.amount, by day, event, properties.country',
    ]);
    expect(engine.shelf.all()[0]).toMatchObject({ rows: 6, covered: 600 });
    const other =
      'where event != "x" | by year(time) measure max(properties.amount), count(where = properties.country != "FR")';
    expect(await engine.ask(`from events | ${other}`)).toMatchObject({
      route: 'rollup',
      rows: [['2026-01-01', 2, 300]],
    });
    expect(await engine.ask('from events | by properties.plan measure count()')).toMatchObject({
      route: 'raw',
      reason: 'No roll-up holds all the fields that it reads.',
    });
  });

  test('one whose estimate was too low is not rebuilt as a near copy', async () => {
    const { candidates } = Surveyor.prototype;
    const estimate = jest
      .spyOn(Surveyor.prototype, 'candidates')
      .mockImplementation(async function (proposals) {
        return (await candidates.call(this, proposals)).map((sized) => ({ ...sized, rows: sized.rows / 10 }));
      });
    const units = () => engine.shelf.all().flatMap(({ id, kind }) => (kind === unitsKind ? [id] : []));
    await engine.ask('from events | by properties.country measure distinct(userId)');
    await engine.plan();
    const built = units();
    await engine.ask('from events | where properties.country == "FR" | measure distinct(userId)');
    await engine.plan();
    estimate.mockRestore();
    expect(built).toHaveLength(1);
    expect(units()).toEqual(built);
  });

  test('a field that changes with each event is kept out of the smallest roll-up of units', async () => {
    const visits = Array.from({ length: 600 }, (_, at) => ({
      ...order(new Date(Date.UTC(2026, 3, 1 + (at % 30))).toISOString(), `regular${Math.floor(at / 30)}`),
      properties: { country: 'FR', amount: at },
    }));
    await engine.store([
      ...visits,
      ...visits.map((visit) => ({
        ...visit,
        properties: { amount: -visit.properties.amount, country: 'FR' },
      })),
    ]);
    for (const field of ['country', 'amount'])
      await engine.ask(`from events | by properties.${field} measure distinct(userId)`);
    await engine.plan();
    const sizes = engine.shelf.all().flatMap(({ kind, rows }) => (kind === unitsKind ? [rows] : []));
    expect(Math.min(...sizes)).toBe(600 + 20);
  });

  test('nothing is built for a query that is already fast, or without room', async () => {
    await engine.plan(60_000);
    expect(described()).toEqual([]);
    await restart(undefined, 0);
    await engine.ask(revenue);
    await engine.plan();
    expect(described()).toEqual([]);
  });

  test('a query that was routed before a fold, a compaction or a drop counts each event once', async () => {
    await engine.plan();
    const [{ id, table }] = engine.shelf.all();
    const folding = (events) => ({
      meanwhile: () => engine.store(events).then(() => engine.folder.catchUp(1)),
    });
    expect(await engine.ask(revenue, folding([late]))).toMatchObject(answer('rollup', 605));
    expect(engine.shelf.get(id)).toMatchObject({ table, covered: 601 });

    const spread = ['04', '05', '06', '07'].map((day) => order(`2026-03-${day}T10:00:00Z`));
    expect(await engine.ask(revenue, folding([late, ...spread]))).toMatchObject(answer('rollup', 614));
    expect(engine.shelf.get(id)).toMatchObject({ rows: 11, compacted: 11 });

    expect(await engine.ask(revenue, { meanwhile: () => engine.shelf.remove(id) })).toMatchObject(
      answer('rollup', 614),
    );
    await engine.warehouse.write(async () => {});
    expect(await engine.ask(revenue)).toMatchObject(answer('raw', 614));
    await restart();
    expect(await engine.file.list()).toEqual([]);
  });

  test('it outlives a restart, and goes after a week without use', async () => {
    await engine.plan();
    await engine.store([late]);
    await restart();
    await engine.plan();
    expect(await engine.ask(revenue)).toMatchObject(answer('rollup', 605));
    await engine.plan(0, Date.now() + 6 * DAY);
    expect(described()).toHaveLength(1);
    await engine.plan(0, Date.now() + 8 * DAY);
    expect(await engine.file.list()).toEqual([]);
  });

  test('it is discarded if its file is damaged, or an older copy of the events is put back', async () => {
    const [events, copy] = [join(dataFolder, 'warehouse', 'warehouse.duckdb'), join(dataFolder, 'copy')];
    await restart(() => cpSync(events, copy));
    await engine.store([late]);
    await throughRollup(revenue);
    await restart(() => cpSync(copy, events));
    expect(await engine.ask(revenue)).toMatchObject(answer('raw'));

    await throughRollup(revenue);
    await restart(() => writeFileSync(join(dataFolder, 'warehouse', 'rollups.duckdb'), 'not a database'));
    expect(await engine.ask(revenue)).toMatchObject(answer('raw'));
  });
});
