import type { Moments } from '../stats/moments.js';
import { call, column, type Expression } from './expression.js';
import { columnsNamed, select, shared, type Columns, type Relation } from './relation.js';

export type Row = Readonly<Record<string, unknown>>;

/**
 * Reduces one row a unit to one row a group: the `groups` columns, `units`, the `totals` aggregates, and the
 * moments of each of the `values` columns, leaving out its nulls. The means come from a first pass, because raw
 * sums of squares cancel to noise when the mean is large.
 */
export function momentsOf(
  perUnit: Relation,
  groups: readonly string[],
  values: readonly string[],
  totals: Columns = {},
): Relation {
  const units = shared('units', perUnit);
  const means = select({
    from: units,
    groups: columnsNamed(groups),
    columns: Object.fromEntries(values.map((name) => [name, call('mean', column(name))])),
  });
  const sameGroup = groups.map((name) => call('same', column(name, 'unit'), column(name, 'mean')));
  return select({
    from: units,
    as: 'unit',
    join: { type: 'inner', relation: means, as: 'mean', on: call('and', ...sameGroup) },
    groups: columnsNamed(groups, 'unit'),
    columns: { units: call('count'), ...totals, ...Object.fromEntries(values.flatMap(centredMoments)) },
  });
}

function centredMoments(name: string): [string, Expression][] {
  const deviation = call('subtract', column(name, 'unit'), column(name, 'mean'));
  return [
    [`${name}_n`, call('count', column(name, 'unit'))],
    [`${name}_mean`, call('min', column(name, 'mean'))],
    [`${name}_m2`, call('sum', call('multiply', deviation, deviation))],
    [`${name}_m3`, call('sum', call('multiply', deviation, deviation, deviation))],
  ];
}

/** The moments of the column `name` in a row of `momentsOf`. */
export function readMoments(row: Row, name: string): Moments {
  const read = (moment: string): number => Number(row[`${name}_${moment}`] ?? 0);
  return { n: read('n'), mean: read('mean'), m2: read('m2'), m3: read('m3') };
}
