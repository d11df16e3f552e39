import { chiSquareP } from './distributions.js';
import type { MeanEstimate } from './fieller.js';
import { sum } from './moments.js';

export interface ChiSquare {
  q: number;
  df: number;
  p: number;
}

export function chiSquare(q: number, df: number): ChiSquare {
  return { q, df, p: chiSquareP(q, df) };
}

/** Each estimate's distance from the average of all, which weighs them by their precision. */
export function centred(estimates: readonly MeanEstimate[]): number[] {
  const precision = sum(estimates.map(({ variance }) => 1 / variance));
  return estimates.map(
    ({ mean }) => sum(estimates.map((other) => (mean - other.mean) / other.variance)) / precision,
  );
}

/** Cochran's test of whether independent estimates of an effect agree. Null with fewer than two that vary. */
export function heterogeneity(effects: readonly MeanEstimate[]): ChiSquare | null {
  const usable = effects.filter(({ variance }) => variance > 0);
  if (usable.length < 2) return null;
  const distances = centred(usable);
  return chiSquare(
    sum(usable.map(({ variance }, at) => (distances[at] ?? 0) ** 2 / variance)),
    usable.length - 1,
  );
}
