import type { Cell, ResultColumn } from './table.js';

const readers: Record<ResultColumn['type'], (given: never) => Cell> = {
  boolean: Boolean,
  text: String,
  number: (given) => (Number.isFinite(Number(given)) ? Number(given) : null),
  time: (given: Date) => given.toISOString(),
  date: (given: Date) => given.toISOString().slice(0, 10),
  any: (given: string) => JSON.parse(given) as Cell,
};

/** A row as the warehouse gives it, with its times as dates, as the cells of a table. */
export function cellsOf(columns: readonly ResultColumn[], row: readonly unknown[]): Cell[] {
  return columns.map(({ type }, at) => (row[at] === null ? null : readers[type](row[at] as never)));
}
