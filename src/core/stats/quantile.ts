import type { QuantileSample } from './moments.js';

/** The normal quantile at 0.975. It only sets how far apart `lo` and `hi` lie, so it serves every regime. */
export const reachScore = 1.959963984540054;

/** The fewest units that a variant needs beyond the quantile, on its thinner side. */
export const leastTailUnits = 20;

export function quantileVariance({ lo, hi }: QuantileSample): number {
  return ((hi - lo) / (2 * reachScore)) ** 2;
}

/** Among so few values the quantile moves in jumps, and the distance from `lo` to `hi` says nothing of its error. */
export function isTied({ distinct }: QuantileSample): boolean {
  return distinct < 5;
}
