import { effectiveUnits, plainEstimate } from './estimate.js';
import type { MeanEstimate } from './fieller.js';
import { centred, type ChiSquare, chiSquare } from './heterogeneity.js';
import { entry, type Matrix, regressOn } from './matrix.js';
import type { MetricType } from './method.js';
import { type Sample, sum } from './moments.js';
import { minimumUnits } from './obstacles.js';

type Grid<Cell> = readonly (readonly Cell[])[];

/** How badly a row effect plus a column effect fits the cells, by weighted least squares. */
export function additiveMisfit(cells: Grid<MeanEstimate>): ChiSquare {
  const width = cells[0]?.length ?? 0;
  // Centring within rows takes out the row effects. Term 0 is the estimate, and term j marks column j.
  const terms = Array.from({ length: width }, (_, term) =>
    cells.flatMap((row) =>
      centred(row.map((cell, at) => (term === 0 ? cell : { ...cell, mean: Number(at === term) }))),
    ),
  );
  const product = (a: number[], b: number[]): number =>
    sum(cells.flat().map(({ variance }, at) => ((a[at] ?? 0) * (b[at] ?? 0)) / variance));
  let fit: Matrix = terms.map((a) => terms.map((b) => product(a, b)));
  for (let term = 1; term < width; term++) fit = regressOn(fit, term);
  return chiSquare(Math.max(0, entry(fit, 0, 0)), (cells.length - 1) * (width - 1));
}

/**
 * Whether one experiment's effect depends on the other's variant. `cells[i][j]` holds the units in variant i of the
 * first and j of the second. Null unless every cell has enough units, and they vary.
 */
export function interaction(cells: Grid<Sample>, type: MetricType): ChiSquare | null {
  const estimates = cells.map((row) =>
    row.flatMap((sample) => {
      const estimate = plainEstimate(sample, type);
      const isUsable =
        estimate && estimate.noise > 0 && effectiveUnits(sample, type) >= minimumUnits('fixed');
      return isUsable ? { mean: estimate.mean, variance: estimate.noise } : [];
    }),
  );
  const width = cells[0]?.length ?? 0;
  const isWhole = estimates.every((row) => row.length === width);
  return isWhole && Math.min(cells.length, width) >= 2 ? additiveMisfit(estimates) : null;
}
