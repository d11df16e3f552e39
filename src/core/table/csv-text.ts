import Papa from 'papaparse';
import { guard } from './csv-guard.js';

export type Cell = string | number | null;

/** Text stays text in a spreadsheet, and numbers keep every digit. Excel needs the byte order mark to read UTF-8. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  const csv = Papa.unparse(
    rows.map((row) => row.map((cell) => (typeof cell === 'string' ? guard(cell) : cell))),
    { quotes: (cell: Cell) => typeof cell === 'string' && /[;\t|]/.test(cell) },
  );
  return `\ufeff${csv}\r\n`;
}
