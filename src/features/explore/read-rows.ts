import { JSDuckDBValueConverter } from '@duckdb/node-api';
import { csvRows } from '../../core/pipeline/csv.js';
import { cellsOf } from '../../core/pipeline/run.js';
import type { Cell, ResultColumn } from '../../core/pipeline/table.js';
import type { Query } from '../../core/query/compile.js';
import { Refusal } from '../../core/refusal.js';
import { csvText } from '../../core/table/csv-text.js';
import type { Session } from '../../infra/warehouse/session.js';

export const MOST_MEGABYTES = 64;
const MOST_EXPORT_GIGABYTES = 2;
const CELL_BYTES = 16;

export interface Fetched {
  readonly rows: Cell[][];
  /** Roughly the memory that they take. */
  readonly bytes: number;
  /** Whether rows were left out to stay within `MOST_MEGABYTES`. */
  readonly isCut: boolean;
}

export async function readRows(
  session: Session,
  { sql, parameters }: Query,
  columns: readonly ResultColumn[],
): Promise<Fetched> {
  const rows: Cell[][] = [];
  let bytes = 0;
  const fits = (): boolean => bytes <= MOST_MEGABYTES * 2 ** 20;
  await session.scan(sql, parameters, (chunk) => {
    for (const row of chunk.convertRows(JSDuckDBValueConverter)) {
      for (const cell of row) bytes += CELL_BYTES + (typeof cell === 'string' ? cell.length : 0);
      if (!fits()) break;
      rows.push(cellsOf(columns, row));
    }
    return fits();
  });
  return { rows, bytes, isCut: !fits() };
}

/** Called before the first rows, and again if the statement has to start over. */
export type Sink = (columns: readonly ResultColumn[]) => (rows: Cell[][]) => void;

/** Resolves to the number of rows. */
export async function streamRows(
  session: Session,
  { sql, parameters }: Query,
  columns: readonly ResultColumn[],
  take: ReturnType<Sink>,
): Promise<number> {
  let count = 0;
  await session.scan(sql, parameters, (chunk) => {
    const rows = chunk.convertRows(JSDuckDBValueConverter).map((row) => cellsOf(columns, row));
    count += rows.length;
    take(rows);
  });
  return count;
}

export function writeCsv(
  session: Session,
  query: Query,
  columns: readonly ResultColumn[],
  write: (text: string) => void,
): Promise<number> {
  let bytes = 0;
  write(csvText([columns.map(({ name }) => name)]));
  return streamRows(session, query, columns, (rows) => {
    const text = csvRows({ columns, rows });
    bytes += Buffer.byteLength(text);
    if (bytes > MOST_EXPORT_GIGABYTES * 2 ** 30) {
      throw new Refusal(
        'too-large',
        'export-too-large',
        `An export may be ${MOST_EXPORT_GIGABYTES} GB at most. Split it with "during", or "select" fewer columns.`,
      );
    }
    write(text);
  });
}
