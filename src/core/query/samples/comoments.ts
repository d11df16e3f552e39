import type { Sample } from '../../stats/moments.js';
import { call, column, type Expression } from '../expression.js';
import type { Row } from '../moments.js';
import { type Columns, columnsNamed, type Relation, select } from '../relation.js';
import { columnsOf, type Reading } from './reading.js';

export function sameGroup(groups: readonly string[], a: string, b: string): Expression {
  return call('and', ...groups.map((name) => call('same', column(name, a), column(name, b))));
}

export const isPlainProportion = ({ type, covariates }: Reading): boolean =>
  type === 'proportion' && covariates.length === 0;

function firstPass(reading: Reading, index: number): [string, Expression][] {
  const names = columnsOf(reading, index);
  const y = column(names[0]!);
  const extremes: [string, Expression][] =
    reading.type === 'proportion' ? [] : [[`largest${index}`, call('max', call('abs', y))]];
  return [
    [`n${index}`, reading.countsAll ? call('count') : call('count', y)],
    ...names.map((name): [string, Expression] => [`mean_${name}`, call('mean', column(name))]),
    ...extremes,
  ];
}

function secondPass(reading: Reading, index: number): [string, Expression][] {
  if (isPlainProportion(reading)) return [];
  const names = columnsOf(reading, index);
  const gaps = names.map((name) => call('subtract', column(name, 'unit'), column(`mean_${name}`, 'mean')));
  const sumOf = (...factors: number[]): Expression =>
    call('sum', call('multiply', ...factors.map((at) => gaps[at]!)));
  return [
    [`m3_${index}`, sumOf(0, 0, 0)],
    ...names.flatMap((_, a) =>
      names
        .slice(a)
        .map((_, past): [string, Expression] => [`s${index}_${a}_${a + past}`, sumOf(a, a + past)]),
    ),
  ];
}

/**
 * A row a group, with its `units`, the `totals` and the centred moments of every reading but the quantiles. The means
 * come from a first pass, because raw sums of squares cancel to noise when the mean is large.
 */
export function comomentsOf(
  values: Relation,
  groups: readonly string[],
  readings: readonly Reading[],
  totals: Columns,
): Relation {
  const pass = (sums: typeof firstPass): [string, Expression][] =>
    readings.flatMap((reading, index) => (reading.type === 'quantile' ? [] : sums(reading, index)));
  const first = { units: call('count'), ...totals, ...Object.fromEntries(pass(firstPass)) };
  const means = select({ from: values, groups: columnsNamed(groups), columns: first });
  const second = pass(secondPass);
  if (second.length === 0) return means;

  const sharedMeans: Relation = { kind: 'shared', name: 'means', relation: means };
  const sums = select({
    from: values,
    as: 'unit',
    join: { type: 'inner', relation: sharedMeans, as: 'mean', on: sameGroup(groups, 'unit', 'mean') },
    groups: columnsNamed(groups, 'unit'),
    columns: Object.fromEntries(second),
  });
  return select({
    from: sharedMeans,
    as: 'mean',
    join: { type: 'inner', relation: sums, as: 'sums', on: sameGroup(groups, 'mean', 'sums') },
    columns: {
      ...columnsNamed([...groups, ...Object.keys(first)], 'mean'),
      ...columnsNamed(
        second.map(([name]) => name),
        'sums',
      ),
    },
  });
}

export function readComoments(row: Row, reading: Reading, index: number): Sample {
  const read = (name: string): number => Number(row[name] ?? 0);
  const names = columnsOf(reading, index);
  const n = read(`n${index}`);
  const means = names.map((name) => read(`mean_${name}`));
  if (isPlainProportion(reading)) return { n, x: Math.round(n * means[0]!) };
  const m3 = read(`m3_${index}`);
  const comoments = names.map((_, a) =>
    names.map((_, b) => read(`s${index}_${Math.min(a, b)}_${Math.max(a, b)}`)),
  );
  return names.length === 1 ? { n, mean: means[0]!, m2: comoments[0]![0]!, m3 } : { n, means, comoments, m3 };
}
