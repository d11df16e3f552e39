import { normalDraw, seededRandom } from '../random.js';
import { bandsOf } from './bands.js';
import type { Band } from './fit.js';

type Random = () => number;

const week = [1, 1.1, 1.15, 1.1, 1, 0.6, 0.5];
const weekdays = (length: number) => [Array.from({ length }, (_, day) => day % 7)];

function poisson(random: Random, mean: number) {
  let count = 0;
  for (let time = -Math.log(random()); time < mean; time -= Math.log(random())) count++;
  return count;
}

function wandering(random: Random, memory: number, step: number) {
  let level = 0;
  return () => (level = memory * level + step * normalDraw(random));
}

const worlds: Record<string, (random: Random) => (day: number) => number> = {
  'a trend with weekends': (random) => (day) =>
    1000 + 8 * day + 300 * week[day % 7]! + 30 * normalDraw(random),
  'growth by a percentage': (random) => (day) =>
    500 * week[day % 7]! * Math.exp(0.015 * day + 0.08 * normalDraw(random)),
  'a random walk': (random) => {
    const level = wandering(random, 1, 20);
    return (day) => 2000 + level() + 300 * week[day % 7]! + 10 * normalDraw(random);
  },
  'good and bad spells': (random) => {
    const spell = wandering(random, 0.7, 0.05);
    return (day) => (800 + 3 * day) * week[day % 7]! * Math.exp(spell());
  },
  'small counts': (random) => (day) => poisson(random, 8 * week[day % 7]!),
  'values around zero': (random) => () => normalDraw(random),
};

const RUNS = Number(process.env.LIFTGATE_SERIES_RUNS ?? 60);

async function coverage(world: string, days: number, level: number) {
  const random = seededRandom(2027);
  let misses = 0;
  for (let run = 0; run < RUNS; run++) {
    const truth = drawn(world, random, days + 14);
    const past = truth.map((value, day) => (day < days ? value : null));
    const bands = (await bandsOf(past, weekdays(truth.length), level))!;
    misses += outside(truth, bands).filter((day) => day >= days).length;
  }
  return 1 - misses / RUNS / 14;
}

function drawn(world: string, random: Random, length: number) {
  const next = worlds[world]!(random);
  return Array.from({ length }, (_, day) => next(day));
}

function outside(values: number[], bands: Band[]) {
  return bands.flatMap(({ lower, upper }, day) =>
    values[day]! < lower || values[day]! > upper ? [day] : [],
  );
}

test.each(Object.keys(worlds))(
  'intervals over the next 14 days keep their level for %s',
  async (world) => {
    const [wide, narrow] = [await coverage(world, 56, 0.95), await coverage(world, 56, 0.8)];
    if (process.env.LIFTGATE_SERIES_RUNS) process.stdout.write(`${world}: ${wide} ${narrow}\n`);
    expect(wide).toBeGreaterThan(0.89);
    expect(wide).toBeLessThan(0.985);
    expect(narrow).toBeGreaterThan(0.72);
    expect(narrow).toBeLessThan(0.88);
  },
  120_000,
);

test('a line with weekends is continued exactly', async () => {
  const truth = Array.from({ length: 35 }, (_, day) => 100 + 2.5 * day - (day % 7 > 4 ? 40 : 0));
  const bands = await bandsOf(
    truth.map((value, day) => (day < 28 ? value : null)),
    weekdays(35),
    0.95,
  );
  expect(bands!.map(({ expected }) => expected)).toEqual(truth.map((value) => expect.closeTo(value, 4)));
});

test('planted spikes and an outage are found, and little else', async () => {
  const random = seededRandom(5);
  let others = 0;
  for (let run = 0; run < 20; run++) {
    const values = drawn('growth by a percentage', random, 60);
    for (const [day, factor] of [
      [9, 2],
      [23, 2],
      [40, 0],
      [59, 2],
    ] as const)
      values[day]! *= factor;
    const found = outside(values, (await bandsOf(values, weekdays(60), 0.999))!);
    expect(found).toEqual(expect.arrayContaining([9, 23, 40, 59]));
    others += found.length - 4;
  }
  expect(others).toBeLessThan(6);
});

test('a lasting shift is marked once, and the forecast goes on from the new level', async () => {
  const truth = drawn('a trend with weekends', seededRandom(1), 70).map(
    (value, day) => value + (day >= 45 ? 900 : 0),
  );
  const bands = (await bandsOf(
    truth.map((value, day) => (day < 56 ? value : null)),
    weekdays(70),
    0.999,
  ))!;
  expect(outside(truth, bands)).toEqual([45]);
  expect(bands[69]!.upper - bands[69]!.lower).toBeLessThan(400);
});
