import { guard } from '../table/csv-guard.js';
import { csvLines } from '../table/csv-text.js';
import type { Cell, Table } from './table.js';

/** A cell as one line of text. */
export function cellText(cell: Cell): string {
  return cell === null ? '' : typeof cell === 'object' ? JSON.stringify(cell) : String(cell);
}

/** A table's rows, without a header. A spreadsheet reads numbers and dates as such, and text as text. */
export function csvRows({ columns, rows }: Table): string {
  const written = (cell: Cell, at: number): string =>
    typeof cell === 'number' || columns[at]!.type === 'date' ? cellText(cell) : guard(cellText(cell));
  return csvLines(rows.map((row) => row.map(written)));
}
