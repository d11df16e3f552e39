import { Refusal } from '../../core/refusal.js';
import { quoted } from '../../infra/files/names.js';
import { NumberColumn } from '../../infra/files/number-column.js';
import type { Readings } from '../../infra/files/number.js';
import { isMissing } from '../../infra/files/spellings.js';
import { cellRefusal, type Table } from '../../infra/files/table.js';
import { covariatesOf, type Layout, wantedColumns } from './layout.js';
import type { Request } from './request.js';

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
    private readonly layout: Layout,
  ) {
    this.columns = layout.numbers.map(({ name }) => new NumberColumn(table, name));
  }

  read(cells: readonly string[], place: number): UnitRow {
    const { columns, layout } = this;
    const variant = cells[layout.variant.at] || null;
    const unit = (layout.unit && cells[layout.unit.at]) ?? '';
    const garbled = cells.findIndex((cell) => cell.includes('\ufffd'));
    if (garbled >= 0) {
      this.refuse(cells, garbled, place, 'is not UTF-8. Name the encoding, as in --encoding windows-1252.');
    }
    if (layout.unit && /^\d(?:[.,]\d+)?E\+\d+$/.test(unit)) {
      const complaint =
        'is an id that a spreadsheet has rounded, which merges units. Export the column as text.';
      this.refuse(cells, layout.unit.at, place, complaint);
    }
    return {
      variant,
      unit: isMissing(unit) ? null : unit,
      values: layout.numbers.map(({ at }, position) =>
        variant === null ? null : this.number(columns[position] as NumberColumn, cells[at] ?? '', place),
      ),
    };
  }

  private number(column: NumberColumn, cell: string, place: number): Readings | null {
    try {
      return column.read(cell, place);
    } catch (error) {
      if (!(error instanceof Refusal) || !covariatesOf(this.request).includes(column.name)) throw error;
      const advice = `If the column holds categories, pass --category ${quoted(column.name)}.`;
      throw new Refusal(error.kind, error.code, `${error.message} ${advice}`);
    }
  }

  private refuse(cells: readonly string[], at: number, place: number, complaint: string): never {
    const column = wantedColumns(this.request)[at] ?? '';
    throw cellRefusal(this.table, place, column, `${quoted(cells[at] ?? '')} ${complaint}`);
  }
}
