import { criticalValue } from '../stats/distributions.js';
import { type Band, Fit } from './fit.js';

export const LEAST_POINTS = 6;

/** A point is an outlier beyond the first interval. The search goes on to the second, as outliers can hide each other. */
const OUTLIER_P = 0.001;
const SUSPECT_P = 0.01;
const MOST_OUTLIERS = 10;
const LEAST_AFTER_SHIFT = 4;

/** A constant, a trend, and the phases of each cycle that the values cover twice. */
function columnsOf(values: readonly (number | null)[], cycles: readonly (readonly number[])[]): number[][] {
  const seasons = cycles.flatMap((phases) => {
    const seen = phases.filter((_, at) => values[at] !== null);
    const kinds = [...new Set(seen)];
    const visits = seen.filter((phase, at) => phase !== seen[at - 1]).length;
    const isCovered = visits >= 2 * kinds.length - 1 && seen.length >= kinds.length + LEAST_POINTS;
    return isCovered ? kinds.slice(1).map((kind) => phases.map((phase) => Number(phase === kind))) : [];
  });
  return [values.map(() => 1), values.map((_, at) => at / values.length), ...seasons];
}

/** Lets other requests be served between fits, of a few milliseconds each. */
export const pause = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/**
 * What to expect at each point of an evenly spaced series, where null is a value that is missing or yet to come.
 * `cycles` give each point's phase, such as its day of the week. Lone outliers are left out of the fit and lasting shifts
 * become part of it, so that neither bends the trend or widens the intervals. Undefined if there are too few values.
 */
export async function bandsOf(
  values: readonly (number | null)[],
  cycles: readonly (readonly number[])[],
  level: number,
): Promise<Band[] | undefined> {
  const known = values.filter((value) => value !== null);
  if (known.length < LEAST_POINTS) return undefined;
  const grain = known.every(Number.isInteger) ? 1 : 0;
  let [kept, columns] = [values, columnsOf(values, cycles)];
  let fit = new Fit(kept, columns);
  let accepted = fit;
  const shifts = new Map<number, Band>();

  for (let found = 0; found < Math.min(MOST_OUTLIERS, known.length / 6) && fit.freedom > 3; found++) {
    const surprises = kept.map((_, at) => (shifts.has(at) ? 0 : fit.surprise(at)));
    const surprise = Math.max(...surprises);
    const worst = surprises.indexOf(surprise);
    if (surprise < criticalValue(SUSPECT_P, fit.freedom - 1)) break;
    const band = fit.bands(level)(worst);
    if (Math.abs(kept[worst]! - band.expected) <= grain) break;
    const isOutlier = surprise > criticalValue(OUTLIER_P, fit.freedom - 1);

    const step = kept.map((_, at) => Number(at >= worst));
    const lasts = kept.slice(worst).filter((value) => value !== null).length >= LEAST_AFTER_SHIFT;
    if (lasts && fit.gain(step) > fit.gain(kept.map((_, at) => Number(at === worst)))) {
      if (!isOutlier) break;
      columns = [...columns, step];
      shifts.set(worst, band);
    } else kept = kept.with(worst, null);
    await pause();
    fit = new Fit(kept, columns);
    if (isOutlier) accepted = fit;
  }

  await pause();
  const bandAt = accepted.bands(level);
  const floor = known.every((value) => value >= 0) ? 0 : -Infinity;
  return values.map((_, at) => {
    const { expected, lower, upper } = shifts.get(at) ?? bandAt(at);
    return {
      expected: Math.max(expected, floor),
      lower: Math.max(lower, floor),
      upper: Math.max(upper, floor),
    };
  });
}
