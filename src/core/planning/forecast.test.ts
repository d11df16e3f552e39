import { validate } from '../validate.js';
import { forecastOf } from './forecast.js';
import { noHistory } from './history.js';
import { inquirySchema } from './schema.js';

const forecast = async (inquiry: object, history = noHistory) =>
  forecastOf(validate(inquirySchema, inquiry), history);
const mean = { mean: 10, deviation: 10, effect: 10 };

// With power 80%, (z(1 - 0.02 / comparisons) + z(0.8))^2 is 8.3832 for one comparison and 11.678 for four.
test.each([
  [mean, 2 * 1677],
  [{ ...mean, mean: -10 }, 2 * 1677],
  [{ ...mean, weights: [9, 1] }, 9316],
  [{ ...mean, weights: [1, 1, 1], goals: 2 }, 3 * 2336],
  [{ ...mean, effect: 1000 }, 40],
])('%j needs %i units', async (inquiry, units) => {
  expect((await forecast(inquiry)).units).toBe(units);
});

test('the days that an effect needs find that effect', async () => {
  const { effect } = await forecast({ mean: 10, deviation: 10, dailyUnits: 1677, days: 2 });
  expect(effect).toBeCloseTo(10, 2);
});

test('so do those of a rate, whose variance moves with the effect', async () => {
  // 10% against 20%: (2.0537 sqrt(2 * 0.15 * 0.85) + 0.8416 sqrt(0.09 + 0.16))^2 / 0.1^2 = 212.6 a variant.
  const { effect } = await forecast({ rate: 10, dailyUnits: 213, days: 2 });
  expect(effect).toBeCloseTo(100, 0);
});

test('past its history, traffic keeps bending', async () => {
  const history = (reach: (day: number) => number) => ({
    ...noHistory,
    reach: Array.from({ length: 28 }, (_, at) => reach(at + 1)),
  });
  expect(
    (
      await forecast(
        mean,
        history((day) => 500 * Math.sqrt(day)),
      )
    ).days,
  ).toBe(Math.ceil((3354 / 500) ** 2));
  const closed = await forecast(
    mean,
    history(() => 3000),
  );
  expect(closed).toMatchObject({
    days: null,
    notes: expect.arrayContaining([expect.stringContaining('more than a year')]),
  });
});

test('a metric that adds up is sized for the length that it needs', async () => {
  // One event a day, as Poisson: d days need 3,353 / d units, and at 100 a day those come by day 6.
  const baselineOver = (days: number) =>
    Promise.resolve({
      isRate: false,
      mean: days,
      deviation: Math.sqrt(days),
      measured: { units: 100 * days, days },
    });
  const history = {
    ...noHistory,
    reach: Array.from({ length: 28 }, (_, at) => 100 * (at + 1)),
    metric: { name: 'errors', direction: 'decrease', waitDays: 0, baselineOver },
  } as const;
  expect(await forecast({ effect: 10 }, history)).toMatchObject({ effect: -10, days: 6, units: 560 });
});

test.each([
  [{ rate: 10 }, 'Give either the change'],
  [{ effect: 5 }, 'Choose a metric'],
  [{ effect: 5, mean: 3 }, 'Give both'],
  [{ ...mean, mean: 0 }, 'a mean of 0'],
  [{ ...mean, effect: 1e-200 }, 'larger change'],
  [{ effect: 20, rate: 90 }, 'past 0% or 100%'],
  [{ days: 7, rate: 10 }, 'Give the new units a day'],
  [{ days: 1, rate: 10, dailyUnits: 5 }, 'too few'],
  [{ days: 1, rate: 98, dailyUnits: 50 }, 'even a rate of 100%'],
])('%j is refused', (inquiry, advice) => expect(forecast(inquiry)).rejects.toThrow(advice));
