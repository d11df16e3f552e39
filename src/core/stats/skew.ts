import { momentsOf, sum } from './moments.js';
import type { Stratum } from './strata.js';

/** The skewness of the difference in unadjusted means. It cancels between variants of equal size. */
export function differenceSkewness(strata: readonly Stratum[]): number {
  const third = sum(
    strata.map(({ share, pair }) => share ** 3 * (1 / pair.treatment.n ** 2 - 1 / pair.control.n ** 2)),
  );
  if (third === 0) return 0;
  const second = sum(
    strata.map(({ share, pair }) => share ** 2 * (1 / pair.treatment.n + 1 / pair.control.n)),
  );
  const cells = strata.flatMap(({ pair }) => [momentsOf(pair.control), momentsOf(pair.treatment)]);
  const units = sum(cells.map(({ n }) => n));
  const variance = sum(cells.map(({ m2 }) => m2)) / units;
  return variance === 0
    ? 0
    : (sum(cells.map(({ m3 }) => m3)) / units / variance ** 1.5) * (third / second ** 1.5);
}
