import { thompsonWeights } from '../stats/thompson.js';
import { withoutStrays } from './health.js';
import { memberOf, treatmentsOf } from './members.js';
import type { Observations } from './observations.js';

/**
 * Thompson weights on one metric, in the order of the variants and adding up to 1. A variant that has no weight in
 * the last period gets none. Null while the weights must stay as they are: a comparison has no verdict, or a
 * variant does not vary.
 */
export function banditWeights(observed: Observations, metric: string, floor?: number): number[] | null {
  const { variants, control, goals, periods } = withoutStrays(observed);
  const goal = goals.find(({ key }) => key === metric);
  const live = variants.filter((key, at) => key === control || periods.at(-1)?.weights[at]);
  if (!goal || live.length < 2) return null;
  // Outcomes drift, so all variants must be read over the same periods.
  const common = periods.filter(({ cells }) =>
    live.every((key) => (cells[variants.indexOf(key)]?.samples[goals.indexOf(goal)]?.n ?? 0) >= 2),
  );
  const rivals = treatmentsOf(observed).filter((key) => live.includes(key));
  const contrasts = rivals.flatMap((key) => {
    const { p, contrast } = memberOf({ ...observed, periods: common }, goal, key);
    return p === null || !contrast ? [] : contrast;
  });
  if (!contrasts[0] || contrasts.length < rivals.length) return null;
  const estimates = [contrasts[0].control, ...contrasts.map(({ treatment }) => treatment)];
  if (estimates.some(({ variance }) => variance === 0)) return null;
  const sign = goal.direction === 'increase' ? 1 : -1;
  const weights = thompsonWeights(
    estimates.map(({ mean, variance }) => ({ mean: sign * mean, variance })),
    floor,
  );
  return variants.map((key) => weights[[control, ...rivals].indexOf(key)] ?? 0);
}
