import type { Moments } from '../stats/moments.js';
import { call, column, value, type Expression } from './expression.js';
import type { Row } from './moments.js';
import { columnsNamed, select, type Columns, type Relation } from './relation.js';

/**
 * `momentsOf` in one pass, for rows that cost too much to read twice. It sums distances from a guess at each
 * column's centre, and `readMomentsNear` moves them to the true mean.
 */
export function momentsNear(
  perUnit: Relation,
  groups: readonly string[],
  centres: Readonly<Record<string, number>>,
  totals: Columns = {},
): Relation {
  const sums = Object.entries(centres).flatMap(([name, centre]): [string, Expression][] => {
    const distance = call('subtract', column(name), value(centre));
    return [
      [`${name}_n`, call('count', column(name))],
      [`${name}_s1`, call('sum', distance)],
      [`${name}_s2`, call('sum', call('multiply', distance, distance))],
      [`${name}_s3`, call('sum', call('multiply', distance, distance, distance))],
    ];
  });
  return select({
    from: perUnit,
    as: 'unit',
    groups: columnsNamed(groups),
    columns: { units: call('count'), ...totals, ...Object.fromEntries(sums) },
  });
}

/** Null when the guess was so far off that the move would cancel more than three digits. */
export function readMomentsNear(row: Row, name: string, centre: number): Moments | null {
  const read = (sum: string): number => Number(row[`${name}_${sum}`] ?? 0);
  const n = read('n');
  const miss = n === 0 ? 0 : read('s1') / n;
  if (n < 2) return { n, mean: centre + miss, m2: 0, m3: 0 };
  const m2 = read('s2') - n * miss ** 2;
  if (m2 < 1e-3 * read('s2')) return null;
  return { n, mean: centre + miss, m2, m3: read('s3') - 3 * miss * m2 - n * miss ** 3 };
}
