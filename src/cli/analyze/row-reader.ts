import { quoted } from '../../infra/files/names.js';
import { NumberColumn } from '../../infra/files/number-column.js';
import type { Readings } from '../../infra/files/number.js';
import { isMissing } from '../../infra/files/spellings.js';
import { cellRefusal, type Table } from '../../infra/files/table.js';
import { type Request, wantedColumns } from './request.js';

export interface UnitRow {
  variant: string | null;
  unit: string | null;
  values: (Readings | null)[];
}

/** Checks each of the file's rows and turns it into values. */
export class RowReader {
  readonly columns: NumberColumn[];

  constructor(
    private readonly table: Table,
    private readonly request: Request,
  ) {
    this.columns = request.metrics.map(({ key }) => new NumberColumn(table, key));
  }

  read(cells: readonly string[], place: number): UnitRow {
    const { columns } = this;
    const variant = cells[columns.length] || null;
    const unit = cells[columns.length + 1] ?? '';
    const garbled = cells.findIndex((cell) => cell.includes('\ufffd'));
    if (garbled >= 0) {
      this.refuse(cells, garbled, place, 'is not UTF-8. Name the encoding, as in --encoding windows-1252.');
    }
    if (/^\d(?:[.,]\d+)?E\+\d+$/.test(unit)) {
      const complaint =
        'is an id that a spreadsheet has rounded, which merges units. Export the column as text.';
      this.refuse(cells, columns.length + 1, place, complaint);
    }
    return {
      variant,
      unit: isMissing(unit) ? null : unit,
      values: columns.map((column, at) => (variant === null ? null : column.read(cells[at] ?? '', place))),
    };
  }

  private refuse(cells: readonly string[], at: number, place: number, complaint: string): never {
    const column = wantedColumns(this.request)[at] ?? '';
    throw cellRefusal(this.table, place, column, `${quoted(cells[at] ?? '')} ${complaint}`);
  }
}
