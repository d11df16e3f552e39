import gammainc from '@stdlib/math-base-special-gammainc';
import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import studentCdf from '@stdlib/stats-base-dists-t-cdf';
import studentQuantile from '@stdlib/stats-base-dists-t-quantile';

// Every function reads the small tail directly: 1 - cdf rounds to 0 far out.

export function normalBelow(z: number): number {
  return normalCdf(z, 0, 1);
}

export function normalDensity(z: number): number {
  return Math.exp(-(z ** 2) / 2) / Math.sqrt(2 * Math.PI);
}

export function twoSidedP(z: number, df?: number): number {
  return 2 * (df === undefined ? normalBelow(-Math.abs(z)) : studentCdf(-Math.abs(z), df));
}

/** The inverse of `twoSidedP`. */
export function criticalValue(p: number, df?: number): number {
  return -(df === undefined ? normalQuantile(p / 2, 0, 1) : studentQuantile(p / 2, df));
}

export function chiSquareP(chiSquare: number, df: number): number {
  return gammainc(chiSquare / 2, df / 2, true, true);
}
