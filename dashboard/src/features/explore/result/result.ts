import type { ReactNode } from 'react';

export const grains = ['minute', 'hour', 'day', 'week', 'month', 'quarter', 'year'] as const;

export type Grain = (typeof grains)[number];

export interface Column {
  name: string;
  type: 'boolean' | 'number' | 'text' | 'time' | 'date' | 'any';
  role: 'dimension' | 'measure';
  grain?: Grain;
  additive?: boolean;
}

export type Row = readonly unknown[];

export interface Result {
  columns: readonly Column[];
  rows: readonly Row[];
  truncated?: boolean;
  period?: { from: number | null; until: number | null };
}

/** A column, and where its cell is in a row. */
export interface Placed extends Column {
  at: number;
}

/** A column's values from the first to the last, or the one value if they are the same. */
export interface Span {
  column: string;
  first: unknown;
  last: unknown;
}

export interface ViewProps {
  result: Result;
  timeZone: string;
  /** The same measures by fewer dimensions. */
  totals?: readonly Result[];
  /** Replaces the text of some of a table's cells. */
  render?: (cell: unknown, column: Placed) => ReactNode;
  selection?: readonly Span[];
  onSelect?: (selection: Span[]) => void;
}

export function placed({ columns }: Result): Placed[] {
  return columns.map((column, at) => ({ ...column, at }));
}

/** The columns of these names, if the result has them all: that is how an operator's result is known. */
export function named<const Name extends string>(
  result: Result,
  ...names: Name[]
): Record<Name, Placed> | undefined {
  const found = placed(result).filter(({ name }) => names.includes(name as Name));
  if (found.length < names.length) return undefined;
  return Object.fromEntries(found.map((column) => [column.name, column])) as Record<Name, Placed>;
}

export function dimensionsOf(result: Result): Placed[] {
  return placed(result).filter(({ role }) => role === 'dimension');
}

export function measuresOf(result: Result): Placed[] {
  return placed(result).filter(({ role }) => role === 'measure');
}

export function keyOf(row: Row, columns: readonly Placed[]): string {
  return JSON.stringify(columns.map(({ at }) => row[at]));
}

/** In order of first appearance. */
export function groupsOf(rows: readonly Row[], columns: readonly Placed[]): [Row, ...Row[]][] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const key = keyOf(row, columns);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

export function numberAt(row: Row | undefined, { at }: Placed): number | undefined {
  const cell = row?.[at];
  return typeof cell === 'number' ? cell : undefined;
}

export function spansOf(row: Row, columns: readonly Placed[]): Span[] {
  return columns.map(({ name, at }) => ({ column: name, first: row[at], last: row[at] }));
}

export function isSelected(spans: readonly Span[], selection: readonly Span[] | undefined): boolean {
  return JSON.stringify(spans) === JSON.stringify(selection);
}
