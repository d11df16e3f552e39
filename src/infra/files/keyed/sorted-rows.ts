import type { Workspace } from '../workspace.js';
import type { KeyedFile, Scanned } from './keyed-file.js';

export type Row = [id: string, row: string];

export interface SortedRows extends Scanned {
  rows: number;
  /** By id, then in the order of the file. */
  batches(): AsyncGenerator<Row[]>;
}

const BATCH_ROWS = 4096;

/**
 * Reads a whole file into the workspace, so that a fault shows before anything is stored. A B-tree takes sorted rows
 * many times faster, since each commit then rewrites few pages.
 */
export async function sortRows(
  { connection }: Workspace,
  file: KeyedFile,
  check?: (id: string, row: string, where: () => string) => void,
): Promise<SortedRows> {
  await connection.run('CREATE TABLE rows (id VARCHAR, row VARCHAR)');
  const appender = await connection.createAppender('rows');
  let rows = 0;
  const scanned = await file
    .scan((id, row, where) => {
      check?.(id, row, where);
      appender.appendVarchar(id);
      appender.appendVarchar(row);
      appender.endRow();
      rows++;
    })
    .finally(() => appender.closeSync());

  async function* batches(): AsyncGenerator<Row[]> {
    let batch: Row[] = [];
    let left = rows;
    for await (const chunk of await connection.stream('SELECT id, row FROM rows ORDER BY id, rowid')) {
      batch.push(...(chunk.getRows() as Row[]));
      left -= chunk.rowCount;
      if (batch.length < BATCH_ROWS && left > 0) continue;
      yield batch;
      batch = [];
    }
    if (left > 0) throw new Error(`Sorting lost ${left} rows.`);
  }
  return { ...scanned, rows, batches };
}
