import type { Json } from '#evaluator';
import { Refusal } from '../../../core/refusal.js';
import { quoted } from '../names.js';
import { NumberColumn } from '../number-column.js';
import { type DecimalMark, readNumber } from '../number.js';
import { isMissingText, missingNumberWords, truthValue } from '../spellings.js';
import { cellRefusal, type Table } from '../table.js';

export interface Settled {
  type: 'text' | 'number' | 'boolean';
  notes: string[];
  read(cell: string): Json;
}

/** Codes made of digits are text in every file, and not only in one that happens to hold a leading zero. */
const codeName = /(^|[^a-z])(id|zip|postal|postcode|zipcode|plz|phone|mobile|version|sku|iban|ssn|code)$/;
const codeDigits = /^(0\d+(-\d+)?|\+\d{7,}|-?\d{16,})$/;
const currencies = new Set(Intl.supportedValuesOf('currency'));
const shortDecimal = /^-?\d{1,13}\.\d\d?$/;
const plainNumber = /^-?\d+(\.\d+)?$/;
const localDate = /^(\d\d?[./ -](\d\d?|\p{L}{3,9})[./ -]\d{4}|\d{4}\/\d\d?\/\d\d?|\d\d?\/\d\d?\/\d\d)\b/u;
/** After this many more words than numbers, a column is text. */
const ENOUGH_WORDS = 1000;

function isNumber(cell: string): boolean {
  const symbol = readNumber(cell)?.symbol;
  return symbol !== undefined && (!/^[A-Z]{3}$/.test(symbol) || currencies.has(symbol));
}

function isBlank(cell: string): boolean {
  return missingNumberWords.includes(cell.toLowerCase()) || /^[-–—]+$/.test(cell);
}

/** Works out from all of a column's cells whether it holds numbers, truth values or text. */
export class ColumnType {
  readonly numbers: NumberColumn;
  private isText: boolean;
  private readonly seen = { numbers: 0, truths: 0, words: 0 };
  private readonly truths = new Set<string>();
  private stray: { cell: string; place: number } | undefined;
  /** It matters only if the column turns out to hold numbers. */
  private contradiction: Refusal | undefined;

  constructor(
    private readonly table: Table,
    readonly name: string,
    isText: boolean,
  ) {
    this.numbers = new NumberColumn(table, name);
    this.isText = isText || codeName.test(name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase());
  }

  get isNumeric(): boolean {
    const { numbers, truths, words } = this.seen;
    return !this.isText && numbers > 0 && numbers >= truths + words;
  }

  see(cell: string, place: number): void {
    const { seen, numbers } = this;
    if (this.isText || cell === '') return;
    if (codeDigits.test(cell)) this.isText = true;
    else if (numbers.has('point') && numbers.has('bare') && shortDecimal.test(cell)) seen.numbers++;
    else if (this.truths.has(cell)) seen.truths++;
    else if (isNumber(cell)) this.seeNumber(cell, place);
    else if (!isBlank(cell)) this.seeWord(cell, place);
  }

  settle(others: readonly NumberColumn[], given?: DecimalMark): Settled {
    if (this.isNumeric) return this.asNumbers(others, given);
    if (this.isText || this.seen.numbers + this.seen.words > 0 || !this.areTruthsCertain())
      return this.asText();
    const values = new Map([...this.truths].map((word) => [word, truthValue(word) === 1]));
    return { type: 'boolean', notes: [], read: (cell) => values.get(cell) ?? null };
  }

  private seeNumber(cell: string, place: number): void {
    this.seen.numbers++;
    try {
      if (!this.contradiction) this.numbers.read(cell, place);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.contradiction = error;
    }
  }

  private seeWord(cell: string, place: number): void {
    this.stray ??= { cell, place };
    if (truthValue(cell) !== undefined) {
      this.truths.add(cell);
      this.seen.truths++;
    } else if (++this.seen.words > this.seen.numbers + ENOUGH_WORDS) this.isText = true;
  }

  /** Alone, F may be a sex, NO a country and ja a language. */
  private areTruthsCertain(): boolean {
    const words = [...this.truths];
    return (
      new Set(words.map(truthValue)).size > 1 ||
      words.some((word) => /^(true|false|yes)$/i.test(word) || /^[Nn]o$/.test(word))
    );
  }

  private asText(): Settled {
    const first = this.stray?.cell ?? '';
    const note = `${this.name} holds dates such as ${quoted(first)}. Rules read only those written as 2026-03-01.`;
    return {
      type: 'text',
      notes: localDate.test(first) ? [note] : [],
      read: (cell) => (isMissingText(cell) ? null : cell),
    };
  }

  private asNumbers(others: readonly NumberColumn[], given?: DecimalMark): Settled {
    const { stray, name } = this;
    if (stray) {
      const advice = `Correct it, or pass --text ${quoted(name)} to keep the column as text.`;
      throw cellRefusal(
        this.table,
        stray.place,
        name,
        `${quoted(stray.cell)} is not a number, as most of the column is. ${advice}`,
      );
    }
    if (this.contradiction) throw this.contradiction;
    const mark = this.numbers.finalMark(others, given);
    return {
      type: 'number',
      notes: this.numbers.notes(mark),
      read: (cell) =>
        mark === 'point' && plainNumber.test(cell) ? Number(cell) : (readNumber(cell)?.[mark] ?? null),
    };
  }
}
