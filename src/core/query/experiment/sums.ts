import { call, column, when } from '../expression.js';
import type { Row } from '../moments.js';
import type { Question } from '../question.js';
import { columnsNamed, type Relation, reread, select, union } from '../relation.js';
import { type Fold, revisedRow, type Samples, samplesOf } from '../samples/index.js';
import type { Design } from './readings.js';
import { isCounted } from './units.js';

/** How each part that the health checks read is totalled over a cell's units. */
function checksOf({ readings }: Design): Record<string, Fold> {
  const checks: Record<string, Fold> = {};
  for (const { count, amounts } of readings.flatMap(({ terms }) => terms)) {
    checks[count] = 'sum';
    if (!amounts) continue;
    checks[amounts.added] = 'sum';
    checks[amounts.lowCurrency] = 'min';
    checks[amounts.highCurrency] = 'max';
  }
  return checks;
}

/** The rows of `unitsOf` that a result counts, with what the readings need and the `groups` columns. */
export function countedOf({ parts }: Design, units: Relation, groups: readonly string[]): Relation {
  const names = ['exposed', ...groups, ...parts.map(({ name }) => name)];
  return select({ from: units, where: isCounted, columns: columnsNamed(names) });
}

/** Reduces rows of `unitsOf` to those of `samplesOf` for each `cell`, and one that counts `bots` and `crossovers`. */
export function sumsOf(design: Design, units: Relation): Question<Samples> {
  const checks = Object.entries(checksOf(design));
  const totals = Object.fromEntries(checks.map(([name, fold]) => [name, call(fold, column(name))]));
  const all = reread('all_units', units);
  const extras = { kept: Object.keys(totals), totals };
  const { plan, read } = samplesOf(countedOf(design, all, ['cell']), ['cell'], design.readings, extras);
  const leftOut = select({
    from: all,
    where: [call('not', call('and', ...isCounted))],
    columns: {
      bots: call('count', when([column('bot')], column('unit'))),
      crossovers: call('count', when([call('not', column('bot'))], column('unit'))),
    },
  });
  return { plan: union(plan, leftOut), read };
}

/** The units whose windows have closed between two designs that differ only in the time. Undefined if there can be none. */
export function maturedOf(before: Design, after: Design, totals: Relation): Relation | undefined {
  const changes = after.readings.flatMap(({ maturity }, index) => {
    const then = before.readings[index]!.maturity;
    return JSON.stringify(then) === JSON.stringify(maturity)
      ? []
      : call('not', call('same', then!, maturity!));
  });
  if (changes.length === 0) return undefined;
  return select({ from: totals, where: [call('or', ...changes)], columns: columnsNamed(['unit']) });
}

/**
 * The rows of `sumsOf` over all units, from those `before` some units changed and those of just these units, then and
 * now. Undefined where only reading all units again can tell.
 */
export function revisedSums(
  design: Design,
  before: readonly Row[],
  gone: readonly Row[],
  come: readonly Row[],
): Row[] | undefined {
  const totals = { ...checksOf(design), units: 'sum', bots: 'sum', crossovers: 'sum' } as const;
  const revised: Row[] = [];
  for (const cell of new Set([...before, ...come].map((row) => row.cell))) {
    const own = (rows: readonly Row[]): Row => rows.find((row) => row.cell === cell) ?? {};
    const row = revisedRow(
      { before: own(before), gone: own(gone), come: own(come) },
      design.readings,
      totals,
    );
    if (!row) return undefined;
    if (cell === null) revised.push({ cell, bots: row.bots, crossovers: row.crossovers });
    else if (row.units !== 0) revised.push({ ...row, cell });
  }
  return revised;
}
