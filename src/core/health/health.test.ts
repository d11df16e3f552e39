import { normalDraw, seededRandom } from '../random.js';
import { isDominated } from './dominance.js';
import { mismatchCause } from './mismatch-cause.js';
import { hasStopped, HOUR_MS } from './silence.js';

describe('the cause of a mismatch', () => {
  const causeAmong = (levels: Record<string, number[]>, weights = [1, 1]) => {
    const counts = weights.map((_, at) => Object.values(levels).reduce((sum, each) => sum + each[at], 0));
    const slices = Object.entries(levels).map(([value, own]) => ({
      dimension: 'browser',
      value,
      splits: [{ weights, counts: own }],
      whole: [{ weights, counts }],
    }));
    return mismatchCause(slices)?.value;
  };

  test('is the value whose units go missing, be it rare or common', () => {
    expect(causeAmong({ chrome: [5000, 5040], safari: [600, 100], edge: [900, 880] })).toBe('safari');
    expect(causeAmong({ chrome: [5000, 3000], safari: [600, 610] })).toBe('chrome');
    expect(causeAmong({ chrome: [9000, 1010], safari: [1800, 50] }, [9, 1])).toBe('safari');
  });

  test('is nobody when all values lose alike, even if the others are too few to fail alone', () => {
    expect(causeAmong({ chrome: [10_000, 8000], safari: [100, 80] })).toBeUndefined();
  });

  test('is nobody when no one value explains it', () => {
    expect(causeAmong({ chrome: [5000, 5000], safari: [2000, 1000], edge: [2000, 1000] })).toBeUndefined();
  });
});

describe('stopped events', () => {
  /** Day 0 is a Monday. */
  const hours = (days: number, countAt: (day: number, hour: number) => number) =>
    Array.from({ length: 24 * days }, (_, at) => ({
      start: at * HOUR_MS,
      count: countAt(Math.floor(at / 24), at % 24),
    })).filter(({ count }) => count > 0);
  const steady = (days: number) => hours(days, () => 50);

  test('a steady event is missed after a day, and not before', () => {
    const events = hours(10, () => 3);
    expect([hasStopped(events, steady(10)), hasStopped(events, steady(11))]).toEqual([false, true]);
  });

  test('a rare event, a weekly upload and a quiet first weekend raise nothing', () => {
    expect(
      hasStopped(
        hours(10, (_, hour) => Number(hour === 9)),
        steady(14),
      ),
    ).toBe(false);
    expect(
      hasStopped(
        hours(15, (day, hour) => (day % 7 === 0 && hour === 3 ? 5000 : 0)),
        steady(21),
      ),
    ).toBe(false);
    expect(
      hasStopped(
        hours(5, () => 5),
        hours(7, (day) => (day < 5 ? 100 : 1)),
      ),
    ).toBe(false);
  });
});

describe('one unit that dominates', () => {
  const dominates = (values: number[]) => {
    const n = values.length;
    const total = values.reduce((sum, value) => sum + value, 0);
    const m2 = values.reduce((sum, value) => sum + (value - total / n) ** 2, 0);
    const tally = {
      metric: 'm',
      events: values.filter(Boolean).length,
      largestShare: Math.max(...values.map(Math.abs)) / Math.abs(total),
    };
    const cells = [{ units: n, samples: [{ n, mean: total / n, m2, m3: 0 }] }];
    return isDominated(tally as never, { goals: [{ key: 'm' }], periods: [{ cells }] } as never);
  };
  const random = seededRandom(5);
  const spend = (buyers: number) =>
    Array.from({ length: 1000 }, (_, at) => (at < buyers ? 30 * Math.exp(normalDraw(random)) : 0));

  test('an order a thousand times too large does', () => {
    expect(dominates([...spend(60), 30_000])).toBe(true);
  });

  test.each([3, 10, 30, 100, 500])('ordinary skewed spending by %i buyers hardly ever does', (buyers) => {
    expect(Array.from({ length: 200 }, () => dominates(spend(buyers))).filter(Boolean).length).toBeLessThan(
      3,
    );
  });

  test('gains and losses that cancel do not', () => {
    expect(dominates(Array.from({ length: 1000 }, (_, at) => (at % 2 ? 10 : -10.01)))).toBe(false);
  });
});
