import { countOf } from '../../core/report/figures.js';
import { isTotal } from '../../core/total-row.js';
import { fileRefusal } from './data-file.js';
import type { Header } from './header.js';
import { quoted } from './names.js';
import type { TextRecord } from './records.js';
import { unpadded } from './spellings.js';

/** More rows than this that start with "Total" are data, such as a variant or a brand of that name. */
const mostTotals = 20;

/** Passes on the rows that hold data, leaving out blank rows, repeats of the header and totals. */
export class RowFilter {
  private totals: TextRecord[] | null = [];
  private readonly short = { rows: 0, firstLine: 0 };

  constructor(
    private readonly fileName: string,
    private readonly header: Header,
    private readonly pass: (record: TextRecord) => void,
  ) {}

  take(record: TextRecord): void {
    const { cells } = record;
    const first = cells.find((cell) => cell.trim() !== '');
    if (first === undefined || this.header.names.every((name, at) => name === unpadded(cells[at] ?? '')))
      return;
    if (!this.totals || !isTotal(unpadded(first))) return this.accept(record);
    if (this.totals.push(record) <= mostTotals) return;
    this.totals.forEach((held) => this.accept(held));
    this.totals = null;
  }

  notes(): string[] {
    const { rows, firstLine } = this.short;
    const shortNote = `${countOf(rows, 'row')} had fewer cells than the header, first on line ${firstLine}. The missing cells count as empty.`;
    return [
      ...(this.totals ?? []).map(({ line }) => `Line ${line} is a total, and was left out.`),
      ...(rows > 0 ? [shortNote] : []),
    ];
  }

  private accept(record: TextRecord): void {
    const { cells, line } = record;
    const { names, delimiter } = this.header;
    if (cells.length > names.length && cells.slice(names.length).some((cell) => cell.trim() !== '')) {
      throw fileRefusal(
        `${this.fileName}, line ${line}`,
        `${quoted(cells.join(delimiter))} has ${cells.length} cells, but the header has ${names.length}. Put quotes round any value that holds ${quoted(delimiter)}.`,
      );
    }
    if (cells.length < names.length && names.slice(cells.length).some(Boolean)) {
      this.short.rows += 1;
      this.short.firstLine ||= line;
    }
    this.pass(record);
  }
}
