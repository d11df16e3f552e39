import { startOf } from '../query/buckets.js';
import { call, value } from '../query/expression.js';
import type { Period } from '../query/period.js';
import type { Question } from '../query/question.js';
import { select } from '../query/relation.js';
import { between } from './arrivals.js';
import type { Origin } from './kind.js';

/** How a store's rows lie in time, as of one position. */
export interface Extent {
  readonly position: number;
  /** Of its first row. */
  readonly first: number;
  readonly rows: number;
  /** The rows of each day in UTC, by its start. */
  readonly days: ReadonlyMap<number, number>;
}

export const noExtent: Extent = { position: 0, first: Infinity, rows: 0, days: new Map() };

const DAY_MS = 86_400_000;

/** Reads only what arrived since `known`. */
export function extentOf({ store, time }: Origin, known: Extent): Question<Extent> {
  return {
    plan: select({
      from: store.source,
      where: [...store.scope, ...between(store.position, known.position)],
      groups: { start: call('milliseconds', startOf('day', time)) },
      columns: {
        count: call('count'),
        oldest: call('min', store.position),
        newest: call('max', store.position),
      },
    }),
    read: (found) => {
      const days = new Map(known.days);
      let { position, first, rows } = known;
      for (const { start, count, oldest, newest } of found) {
        days.set(Number(start), (days.get(Number(start)) ?? 0) + Number(count));
        rows += Number(count);
        first = Math.min(first, Number(oldest));
        position = Math.max(position, Number(newest));
      }
      return { position, first, rows, days };
    },
  };
}

export function rowsUpTo({ store }: Origin, position: number): Question<number> {
  const where = [...store.scope, call('atLeast', value(position), store.position)];
  return {
    plan: select({ from: store.source, where, columns: { count: call('count') } }),
    read: ([row]) => Number(row!.count),
  };
}

/** About how many rows the period has. A day counts whole if any of it is in the period. */
export function rowsDuring({ days }: Extent, { from, until }: Period): number {
  let rows = 0;
  for (const [start, count] of days)
    if (start + DAY_MS > (from ?? -Infinity) && start < (until ?? Infinity)) rows += count;
  return rows;
}

/** The latest run of days that has at least so many rows, or else all. The last day is left out, being unfinished. */
export function latestDays(extent: Extent, rows: number): Period {
  const starts = [...extent.days.keys()].sort((a, b) => b - a);
  let found = 0;
  for (const start of starts.slice(1)) {
    found += extent.days.get(start)!;
    if (found >= rows) return { from: start, until: starts[0]! };
  }
  return { from: null, until: null };
}
