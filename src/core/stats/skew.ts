import { sum } from './moments.js';
import type { Stratum } from './strata.js';

/** The skewness of the difference in means. It cancels between variants of equal size. */
export function differenceSkewness(strata: readonly Stratum[]): number {
  const cells = strata.flatMap(({ control, treatment }) => [control, treatment]);
  const units = sum(cells.map(({ n }) => n));
  const ofUnits = sum(cells.map(({ m3 }) => m3)) / units / (sum(cells.map(({ m2 }) => m2)) / units) ** 1.5;
  const third = sum(strata.map((s) => s.share ** 3 * (1 / s.treatment.n ** 2 - 1 / s.control.n ** 2)));
  const second = sum(strata.map((s) => s.share ** 2 * (1 / s.treatment.n + 1 / s.control.n)));
  return (ofUnits * third) / second ** 1.5;
}
