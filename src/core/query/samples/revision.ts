import { sum } from '../../stats/moments.js';
import type { Row } from '../moments.js';
import { isPlainProportion } from './comoments.js';
import { columnsOf, type Reading } from './reading.js';

/** A group's row of `comomentsOf`, the row of its units that have since changed, and their row now. */
export interface Change {
  readonly before: Row;
  readonly gone: Row;
  readonly come: Row;
}

export type Fold = 'sum' | 'min' | 'max';

/** A sum of squares that shrinks to less than this share has lost too many digits to the subtraction. */
const LEAST_SHARE = 1 / 16;

const figure = (row: Row, name: string): number => Number(row[name] ?? 0);

/** Caps and quantiles depend on all units at once. */
export function isRevisable({ type, capLevel }: Reading): boolean {
  return type !== 'quantile' && capLevel === undefined;
}

/** NaN where the extreme may have left with a unit. */
function folded({ before, gone, come }: Change, name: string, fold: Fold): number | null {
  if (fold === 'sum') return figure(before, name) - figure(gone, name) + figure(come, name);
  const sign = fold === 'max' ? 1 : -1;
  const size = (row: Row): number => sign * Number(row[name] ?? -sign * Infinity);
  if (size(gone) >= size(before) && size(come) < size(before)) return NaN;
  const extreme = Math.max(size(before), size(come));
  return extreme === -Infinity ? null : sign * extreme;
}

/** Moves each of the three rows' moments to the new means, around which they simply add and subtract. */
function revisedMoments(change: Change, reading: Reading, index: number): Record<string, number> {
  const { before, gone, come } = change;
  const total = (term: (row: Row, n: number) => number): number =>
    sum([before, gone, come].map((row, at) => (at === 1 ? -1 : 1) * term(row, figure(row, `n${index}`))));
  const count = total((_, n) => n);
  if (count === 0) return {};

  const names = columnsOf(reading, index).map((name) => `mean_${name}`);
  const means = names.map((name) => {
    const start = figure(figure(before, `n${index}`) > 0 ? before : come, name);
    return start + total((row, n) => n * (figure(row, name) - start)) / count;
  });
  const moments: Record<string, number> = { [`n${index}`]: count };
  for (const [at, name] of names.entries()) moments[name] = means[at]!;
  if (isPlainProportion(reading)) return moments;

  const gap = (row: Row, at: number): number => figure(row, names[at]!) - means[at]!;
  for (const a of names.keys()) {
    for (let b = a; b < names.length; b++) {
      const name = `s${index}_${a}_${b}`;
      const moment = total((row, n) => figure(row, name) + n * gap(row, a) * gap(row, b));
      moments[name] = a === b && moment < figure(before, name) * LEAST_SHARE ? NaN : moment;
    }
  }
  moments[`m3_${index}`] = total(
    (row, n) =>
      figure(row, `m3_${index}`) + 3 * gap(row, 0) * figure(row, `s${index}_0_0`) + n * gap(row, 0) ** 3,
  );
  return moments;
}

/** The group's figures after the change. Undefined where only reading all its units again can tell. */
export function revisedRow(
  change: Change,
  readings: readonly Reading[],
  totals: Readonly<Record<string, Fold>>,
): Row | undefined {
  const largest = readings.map((_, index) => [`largest${index}`, 'max'] as const);
  const folds = [...Object.entries(totals), ...largest];
  const row = Object.fromEntries([
    ...folds.map(([name, fold]) => [name, folded(change, name, fold)] as const),
    ...readings.flatMap((reading, index) => Object.entries(revisedMoments(change, reading, index))),
  ]);
  return Object.values(row).some(Number.isNaN) ? undefined : row;
}
