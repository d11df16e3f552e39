import Papa from 'papaparse';
import { guard } from './csv-guard.js';

export type Cell = string | number | null;

/** For cells that are guarded already. A row of one empty text is quoted, since readers skip an empty line. */
export function csvLines(rows: readonly (readonly Cell[])[]): string {
  const isOneColumn = rows[0]?.length === 1;
  const quotes = (cell: Cell): boolean =>
    typeof cell === 'string' && (/[;\t|]/.test(cell) || (isOneColumn && cell === ''));
  return rows.length > 0 ? `${Papa.unparse(rows as Cell[][], { quotes })}\r\n` : '';
}

/** Text stays text in a spreadsheet, and numbers keep every digit. Excel needs the byte order mark to read UTF-8. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${csvLines(rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guard(cell) : cell))))}`;
}
