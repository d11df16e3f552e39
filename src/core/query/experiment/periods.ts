import type { Run } from '../../experiment/run.js';
import type { Cell, Period } from '../../report/observations.js';
import { sum } from '../../stats/moments.js';
import { type Branch, choice, type Expression, isIn, value } from '../expression.js';
import type { ExposureDataset } from '../model.js';
import { isFrom } from './study.js';

interface Stratum {
  weights: readonly number[];
  allocations: number[];
}

/** Allocations whose weights are in the same proportion, oldest first. */
function strataOf({ allocations, variants }: Run): Stratum[] {
  const strata = new Map<string, Stratum>();
  for (const { id, weights } of allocations) {
    const shares = weights.map((weight) => (weight / sum(weights)).toPrecision(12)).join();
    const stratum = strata.get(shares) ?? { weights, allocations: [] };
    stratum.allocations.push(id);
    strata.set(shares, stratum);
  }
  // A run that has only ever had 0% of the traffic has no allocation, and is read as an even split.
  return strata.size > 0 ? [...strata.values()] : [{ weights: variants.map(() => 1), allocations: [] }];
}

export function hasOnePeriod(run: Run): boolean {
  return strataOf(run).length === 1;
}

/**
 * Cells number each period's variants in turn. This is the first cell of an exposure's period: that of the allocation
 * that it names, or else of the newest one at its time.
 */
export function firstCellOf(run: Run, { allocation, time }: ExposureDataset): Expression {
  const strata = strataOf(run);
  if (strata.length === 1) return value(0);
  const firstCell = (period: number): Expression => value(period * run.variants.length);
  const named = strata.map(({ allocations }, period): Branch => [
    isIn(allocation, allocations),
    firstCell(period),
  ]);
  const timed = run.allocations.map(({ id, openedAt }): Branch => [
    isFrom(time, openedAt),
    firstCell(strata.findIndex(({ allocations }) => allocations.includes(id))),
  ]);
  return choice([...named, ...timed.toReversed()], value(0));
}

export function periodsOf(run: Run, cellAt: (cell: number) => Cell): Period[] {
  return strataOf(run).map(({ weights }, period) => ({
    weights,
    cells: run.variants.map((_, position) => cellAt(period * run.variants.length + position)),
  }));
}
