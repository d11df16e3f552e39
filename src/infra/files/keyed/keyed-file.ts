import type { Json } from '#evaluator';
import type { DecimalMark } from '../number.js';

/** How to read a file. */
export interface Reading {
  /** The column of ids. Without it, the one named as the unit, or else `id`. */
  id?: string | undefined;
  /** Whose id each row holds. Left out, rows have no id, and every column is a field. */
  unit?: string | undefined;
  /** Columns that are text whatever they look like. */
  text?: readonly string[] | undefined;
  decimal?: DecimalMark | undefined;
}

export interface Column {
  name: string;
  type: string;
}

/** Types are known only after the last row, so rows are first set aside as text. */
export interface KeyedFile {
  /** Refuses a row that has no id. `where` names the row in a message. */
  scan(visit: (id: string, row: string, where: () => string) => void): Promise<Scanned>;
}

export interface Scanned {
  idColumn: string | null;
  columns: Column[];
  notes: string[];
  /** The other columns of a row that was set aside. An empty cell is null. */
  fieldsOf(row: string): Record<string, Json>;
}

export function idColumnsFor({ id, unit }: Reading): string[] {
  if (unit === undefined) return [];
  return id === undefined ? [unit, 'id'] : [id];
}
