import { call, column, type Expression } from '../../query/expression.js';
import { type Columns, columnsNamed, select, type Sorting } from '../../query/relation.js';
import { type Joined, joinedRows, type Reader } from './joins.js';
import type { Selection } from './selection.js';
import { rowIdOf, type Source } from './source.js';

/**
 * The rows, with the columns `shown` and `o0`, `o1`… for the order. Only a join that is shown repeats a row. One that
 * is sorted by places the row by its first match.
 */
export function listed(
  { planning, root, where }: Selection,
  shown: Columns,
  order: readonly Sorting[],
  reader: Reader,
): Joined {
  const manyIn = (nodes: readonly Expression[]): Source[] =>
    [...planning.reachOf(nodes)].filter(({ joined }) => joined?.many);
  const outputs = { ...shown, ...Object.fromEntries(order.map(({ by }, at) => [`o${at}`, by])) };
  const repeating = manyIn(Object.values(shown));
  if (manyIn([...Object.values(outputs), ...where]).length === repeating.length)
    return joinedRows(planning, root, { outputs, where }, reader);

  const ids = Object.fromEntries([root, ...repeating].map((source, at) => [`r${at}`, rowIdOf(source)]));
  const from = select({
    from: select(joinedRows(planning, root, { outputs: { ...ids, ...outputs }, where }, reader)),
    groups: columnsNamed(Object.keys({ ...ids, ...shown })),
    columns: Object.fromEntries(
      order.map(({ descending }, at) => [`o${at}`, call(descending ? 'max' : 'min', column(`o${at}`))]),
    ),
  });
  return { from, where: [], columns: columnsNamed(Object.keys(outputs)) };
}
