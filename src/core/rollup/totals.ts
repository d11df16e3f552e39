import { within } from '../query/buckets.js';
import { call, column, type Expression } from '../query/expression.js';
import type { Total } from '../query/need.js';
import { type Columns, columnsNamed, type Relation, select, union } from '../query/relation.js';
import { needing, scanOf } from '../query/supply.js';
import { effortOf } from './effort.js';
import { fieldNames, fieldsOf, numbered, rewriteAll, rewriter, setOf } from './fields.js';
import type { Kind } from './kind.js';
import { asStored, DAY, isSame, readingOf } from './reading.js';
import { type Amount, amountSet, parted, rolledShare, ROWS } from './shares.js';
import { wholeDays } from './whole-days.js';

interface Shape {
  readonly keys: readonly Expression[];
  readonly amounts: readonly Amount[];
}

const MOST_COLUMNS = 60;

function keysOf({ keys }: Shape): Columns {
  return { day: DAY, ...numbered('k', keys) };
}

/** A row's `time` is that of its first event, which is in a range of whole days exactly when all its events are. */
function grouped(
  shape: Shape,
  from: Relation,
  rows: Expression,
  total: (of: Total['of'], index: number) => Expression,
): Relation {
  const totals = shape.amounts.flatMap(({ of }, index) =>
    of.map((one) => [one + index, total(one, index)] as const),
  );
  return select({
    from,
    groups: columnsNamed(Object.keys(keysOf(shape))),
    columns: { time: call('min', column('time')), rows, ...Object.fromEntries(totals) },
  });
}

const summed = (counts: Expression): Expression => call('toLongInteger', call('sum', counts));

/** Counts, sums and extremes for each local day and each combination of some fields. */
export const totalsKind: Kind<Shape> = {
  name: 'totals',

  propose(need) {
    if (need.kind !== 'scan' || !wholeDays(need.period, need.timeZone)) return [];
    const reading = readingOf(need);
    const parts = Object.values(reading.totals).map(parted);
    const read = [
      ...Object.values(reading.keys),
      ...reading.where,
      ...parts.flatMap((part) => part.conditions),
    ];
    const keys = fieldsOf(read).filter((key) => !isSame(key, DAY));
    if (keys.some((key) => isSame(key, need.time) || isSame(key, need.store.position))) return [];
    return [{ keys, amounts: amountSet(parts.flatMap((part) => part.amounts)) }];
  },

  merge(one, other) {
    const shape = {
      keys: setOf(one.keys, other.keys),
      amounts: amountSet([...one.amounts, ...other.amounts]),
    };
    return shape.keys.length + 4 * shape.amounts.length <= MOST_COLUMNS ? shape : undefined;
  },

  describe({ keys, amounts }) {
    const totalled = fieldNames(amounts.map((amount) => amount.value));
    const what = totalled.length > 0 ? `Counts, and totals of ${totalled.join(', ')},` : 'Counts';
    return `${what} by ${['day', ...fieldNames(keys)].join(', ')}`;
  },

  inputs(shape, origin) {
    const values = shape.amounts.map((amount) => amount.value);
    const columns = { ...keysOf(shape), time: origin.time, ...numbered('v', values) };
    return rewriteAll(columns, (node) => asStored(node, origin))!;
  },

  fold: (shape, arrivals) =>
    grouped(shape, arrivals, call('count'), (of, index) => call(of, column(`v${index}`))),

  compact: (shape, rows) =>
    grouped(shape, rows, summed(ROWS), (of, index) =>
      of === 'count' ? summed(column(of + index)) : call(of, column(of + index)),
    ),

  order: (shape) => ['day', ...(shape.keys[0]?.kind === 'column' ? ['k0'] : [])],

  supply(shape, need, rows) {
    if (need.kind !== 'scan') return undefined;
    const reading = readingOf(need);
    const fromKeys = rewriter(keysOf(shape));
    const keys = rewriteAll(reading.keys, fromKeys);
    const conditions = keys && rewriteAll(numbered('', reading.where), fromKeys);
    const days = conditions && wholeDays(need.period, need.timeZone);
    if (!keys || !conditions || !days) return undefined;

    const columns = { ...keys };
    for (const [name, total] of Object.entries(reading.totals)) {
      const share = rolledShare(total, shape.amounts, fromKeys);
      if (!share) return undefined;
      columns[name] = share;
    }
    const filters = Object.values(conditions);
    const whole = select({ from: rows, where: [...within(column('time'), days.whole), ...filters], columns });
    const edges = days.edges.map((period) => needing({ ...need, period }, scanOf({ ...need, period })));
    return {
      relation: edges.length > 0 ? union(whole, ...edges) : whole,
      effort: effortOf([...Object.values(columns), ...filters]),
    };
  },
};
