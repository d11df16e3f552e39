import { within } from '../query/buckets.js';
import { column, type Expression } from '../query/expression.js';
import type { Total } from '../query/need.js';
import { type Columns, columnsNamed, select } from '../query/relation.js';
import { shareOf } from '../query/supply.js';
import { effortOf } from './effort.js';
import { fieldNames, fieldsOf, numbered, plainFieldsOf, rewriteAll, rewriter, setOf } from './fields.js';
import type { Kind, Origin } from './kind.js';
import { asStored, DAY, isSame, readingOf } from './reading.js';

interface Shape {
  readonly fields: readonly Expression[];
  /** The stored columns that conditions read. */
  readonly sorted: readonly Expression[];
}

const MOST_FIELDS = 80;
const MOST_SORTED = 2;

function keptOf({ fields }: Shape, { time, store }: Origin): Columns {
  return { day: DAY, time, position: store.position, ...numbered('f', fields) };
}

function sharesOf(totals: Readonly<Record<string, Total>>): Columns {
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, shareOf(total)]));
}

/** Every row, with the JSON fields in use as columns. It meets any scan of those fields, whatever its conditions. */
export const columnsKind: Kind<Shape> = {
  name: 'columns',

  propose(need) {
    const { expressions, where } = readingOf(need);
    const isExtra = (field: Expression): boolean => !isSame(field, DAY) && !isSame(field, need.time);
    const sorted = plainFieldsOf(where).filter((field) => field.kind === 'column' && isExtra(field));
    return [{ fields: fieldsOf(expressions).filter(isExtra), sorted: sorted.slice(0, MOST_SORTED) }];
  },

  merge(one, other) {
    const fields = setOf(one.fields, other.fields);
    const sorted = setOf(one.sorted, other.sorted).slice(0, MOST_SORTED);
    return fields.length <= MOST_FIELDS ? { fields, sorted } : undefined;
  },

  describe: ({ fields }) => `Every row's ${['time', ...fieldNames(fields)].join(', ')}`,

  inputs: (shape, origin) => rewriteAll(keptOf(shape, origin), (node) => asStored(node, origin))!,

  fold: ({ fields }, arrivals) =>
    select({
      from: arrivals,
      columns: columnsNamed(['day', 'time', 'position', ...Object.keys(numbered('f', fields))]),
    }),

  order: ({ fields, sorted }) => [
    'day',
    ...sorted.map((field) => `f${fields.findIndex((other) => isSame(field, other))}`),
  ],

  supply(shape, need, rows) {
    if (need.kind !== 'scan') return undefined;
    const { keys, totals, where } = readingOf(need);
    const rewrite = rewriter(keptOf(shape, need));
    const change = (node: Expression): Expression | undefined =>
      rewrite(node) ?? rewrite(asStored(node, need));
    const columns = rewriteAll({ ...keys, ...sharesOf(totals) }, change);
    const conditions = columns && rewriteAll(numbered('', where), change);
    if (!conditions) return undefined;
    const filters = Object.values(conditions);
    return {
      relation: select({ from: rows, where: [...within(column('time'), need.period), ...filters], columns }),
      effort: effortOf([...Object.values(columns), ...filters]),
    };
  },
};
