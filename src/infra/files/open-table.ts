import { openDataFile } from './data-file.js';
import type { Table } from './table.js';
import type { Workspace } from './workspace.js';

/** Finds the `wanted` columns in a CSV, TSV, JSON Lines or Parquet file, gzipped or not. */
export async function openTable(
  workspace: Workspace,
  name: string,
  wanted: readonly string[],
  encoding?: string,
): Promise<Table> {
  const file = await openDataFile(name, workspace.folder, encoding);
  return file.format === 'delimited'
    ? (await import('./delimited-table.js')).delimitedTable(file, wanted, workspace.onProgress)
    : (await import('./typed-table.js')).typedTable(file, wanted, workspace);
}
