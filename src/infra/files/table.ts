import type { Refusal } from '../../core/refusal.js';
import { type DataFile, fileRefusal } from './data-file.js';
import { quoted } from './names.js';
import { sqlText } from './workspace.js';

export interface SqlColumn {
  sql: string;
  type: 'text' | 'integer' | 'number' | 'boolean';
}

/** `place` counts from 1. */
export type Visit = (cells: readonly string[], place: number) => void;

/** The wanted columns of a file, in the order that they were asked for. */
export interface Table {
  readonly file: DataFile;
  readonly placeName: 'line' | 'record' | 'row';
  /** How surely the format makes 1.234 a little over one. */
  readonly decimalPoint: 'certain' | 'usual' | 'unknown';
  /** For DuckDB's own reader, which fails on an untidy row. Null where it could not even start. */
  readonly sql: { from: string; columns: readonly SqlColumn[] } | null;
  /** Slower, but copes with untidy rows or says where it cannot. Resolves to notes on what it passed over. */
  scan(visit: Visit, limit?: number): Promise<string[]>;
}

/** DuckDB reads a path as a pattern, and `key=value` folders in it as columns. */
export function pathArguments({ path, gzip, format }: DataFile): string {
  const compression = format === 'parquet' ? '' : `, compression = '${gzip ? 'gzip' : 'uncompressed'}'`;
  return `${sqlText(path.replace(/[*?[]/g, '[$&]'))}, hive_partitioning = false${compression}`;
}

export function cellRefusal(
  { file, placeName }: Table,
  place: number,
  column: string,
  message: string,
): Refusal {
  return fileRefusal(`${file.name}, ${placeName} ${place}, column ${quoted(column)}`, message);
}
