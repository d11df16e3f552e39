import { normalDraw } from '../../src/core/random.js';
import type { Comoments, Counts, Moments } from '../../src/core/stats/moments.js';
import type { Random } from './simulation.js';

/** Enrols one more look's units in a variant, and returns its sample so far. */
export type Growing<Sample> = () => Sample;

/** By inversion, in parts small enough that the chance of no event does not underflow. */
export function binomial(random: Random, units: number, rate: number): number {
  if (rate > 0.5) return units - binomial(random, units, 1 - rate);
  let events = 0;
  for (let left = units; left > 0; left -= 500) {
    const n = Math.min(left, 500);
    let [x, chance] = [0, (1 - rate) ** n];
    for (let rest = random() - chance; rest > 0 && x < n; rest -= chance) {
      chance *= ((n - x) / ++x) * (rate / (1 - rate));
    }
    events += x;
  }
  return events;
}

export function lognormal(random: Random, sigma: number): number {
  return Math.exp(sigma * normalDraw(random));
}

export function growingCounts(random: Random, step: number, rate: number): Growing<Counts> {
  let [n, x] = [0, 0];
  return () => ({ n: (n += step), x: (x += binomial(random, step, rate)) });
}

/** Units with a standard deviation of 1. Their mean and squares are drawn whole, the latter by Wilson and Hilferty's cube. */
export function growingNormal(random: Random, step: number, centre: number): Growing<Moments> {
  const spread = 2 / (9 * (step - 1));
  let [n, total, squares] = [0, 0, 0];
  return () => {
    const offset = normalDraw(random) / Math.sqrt(step);
    n += step;
    total += step * offset;
    squares += step * offset ** 2 + (step - 1) * (1 - spread + normalDraw(random) * Math.sqrt(spread)) ** 3;
    return { n, mean: centre + total / n, m2: squares - total ** 2 / n, m3: 0 };
  };
}

/** A `share` of the units have a lognormal value, and the rest 0. */
export function growingLognormal(
  random: Random,
  step: number,
  sigma: number,
  share: number,
): Growing<Moments> {
  let [n, first, second, third] = [0, 0, 0, 0];
  return () => {
    for (let left = binomial(random, step, share); left > 0; left--) {
      const value = lognormal(random, sigma);
      first += value;
      second += value * value;
      third += value * value * value;
    }
    n += step;
    const mean = first / n;
    return { n, mean, m2: second - first * mean, m3: third - 3 * mean * second + 2 * n * mean ** 3 };
  };
}

/** Each row is a unit: the outcome, then any denominator, then the covariates. */
export function comomentsOf(rows: readonly (readonly number[])[]): Comoments {
  const average = (term: (row: readonly number[]) => number): number =>
    rows.reduce((total, row) => total + term(row), 0) / rows.length;
  const means = (rows[0] ?? []).map((_, at) => average((row) => row[at]!));
  const comoments = means.map((left, a) =>
    means.map((right, b) => rows.length * average((row) => (row[a]! - left) * (row[b]! - right))),
  );
  return { n: rows.length, means, comoments, m3: rows.length * average((row) => (row[0]! - means[0]!) ** 3) };
}
