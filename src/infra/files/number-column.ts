import type { Refusal } from '../../core/refusal.js';
import { quoted } from './names.js';
import { type DecimalMark, readNumber, type Readings } from './number.js';
import { missingNumberWords, truthValue } from './spellings.js';
import { cellRefusal, type Table } from './table.js';

/** Higher powers of a larger value overflow. */
export const largestValue = 1e50;

interface Spot {
  text: string;
  place: number;
}

/** Kinds of cell whose first appearance decides how the whole column is read. */
type Clue = 'word' | 'graded' | 'point' | 'comma' | 'loneComma' | 'lonePoint' | 'dash' | 'percent' | 'bare';

/** Reads one column's cells as numbers, with yes and no as 1 and 0, and refuses a column that contradicts itself. */
export class NumberColumn {
  private readonly first: Partial<Record<Clue, Spot>> = {};
  private currency: (Spot & { symbol: string }) | undefined;

  constructor(
    private readonly table: Table,
    readonly name: string,
  ) {}

  has(clue: Clue): boolean {
    return this.first[clue] !== undefined;
  }

  /** Null for an empty cell. Which reading is right may only show further down. */
  read(text: string, place: number): Readings | null {
    const spot = { text, place };
    const readings = readNumber(text) ?? this.readWord(spot);
    if (readings) this.noteClues(readings, spot);
    return readings;
  }

  /** The mark that some cell proves. */
  provenMark(): DecimalMark | undefined {
    return this.first.comma ? 'comma' : this.first.point && 'point';
  }

  /** For cells such as 1,234 with nothing in the column to settle them: what was `given`, or what all else says. */
  likelyMark(others: readonly NumberColumn[], given?: DecimalMark): DecimalMark | undefined {
    const { decimalPoint } = this.table;
    const proven = this.provenMark();
    if (proven) return proven;
    if (decimalPoint === 'certain' && !this.first.loneComma) return 'point';
    const hints = new Set(others.flatMap((other) => other.provenMark() ?? []));
    if (decimalPoint === 'usual' && !this.first.loneComma) hints.add('point');
    return given ?? (hints.size === 1 ? [...hints][0] : undefined);
  }

  /** Once every cell has been read. */
  finalMark(others: readonly NumberColumn[], given?: DecimalMark): DecimalMark {
    const mark = this.likelyMark(others, given);
    const ambiguous = this.first.loneComma ?? this.first.lonePoint;
    if (mark || !ambiguous) return mark ?? 'point';
    const { point, comma } = readNumber(ambiguous.text) ?? {};
    throw this.refusal(
      ambiguous,
      `could be ${point} or ${comma}. Pass --decimal point for the first, or --decimal comma for the second.`,
    );
  }

  notes(mark: DecimalMark): string[] {
    const { dash, percent } = this.first;
    return [
      mark === 'comma' &&
        (this.has('comma') || this.has('loneComma') || this.has('lonePoint')) &&
        `${this.name} was read with a decimal comma.`,
      percent && `${this.name} holds percentages, which were read as fractions of 1.`,
      dash && `${this.name} has ${quoted(dash.text)} in some cells, which counts as empty and not as 0.`,
    ].filter((note) => typeof note === 'string');
  }

  private readWord(spot: Spot): Readings | null {
    const { text } = spot;
    const truth = truthValue(text);
    if (truth !== undefined) {
      this.first.word ??= spot;
      return { point: truth, comma: truth, symbol: '' };
    }
    // Accounting formats show 0 as a currency sign and a dash.
    if (/^(\p{Sc}\s*-|-\s*\p{Sc})$/u.test(text)) return { point: 0, comma: 0, symbol: '' };
    if (/^[-–—]+$/.test(text)) this.first.dash ??= spot;
    else if (!missingNumberWords.includes(text.toLowerCase())) {
      throw this.refusal(spot, `is not a number, nor yes or no. Correct it, or empty the cell.`);
    }
    return null;
  }

  private noteClues({ point, comma, symbol }: Readings, spot: Spot): void {
    const { first } = this;
    if (Math.abs(point || comma) > largestValue)
      throw this.refusal(spot, `is beyond ${largestValue}. Correct it, or empty the cell.`);
    if (Number.isNaN(comma)) first.point ??= spot;
    else if (Number.isNaN(point)) first.comma ??= spot;
    else if (point !== comma) first[spot.text.includes(',') ? 'loneComma' : 'lonePoint'] ??= spot;
    if (point !== 0 && point !== 1 && comma !== 0 && comma !== 1) first.graded ??= spot;
    if (symbol === '%') first.percent ??= spot;
    else if (point !== 0 && comma !== 0) first.bare ??= spot;
    if (symbol && symbol !== (this.currency ??= { ...spot, symbol }).symbol) {
      this.refuseMix(this.currency, spot, 'Convert the column to one currency.');
    }
    this.refuseMix(first.point, first.comma, 'Use one decimal mark throughout the column.');
    this.refuseMix(first.word, first.graded, 'Use either yes and no, or numbers.');
    this.refuseMix(first.percent, first.bare, 'Give every value a percent sign, or none.');
  }

  private refuseMix(one: Spot | undefined, other: Spot | undefined, advice: string): void {
    if (!one || !other) return;
    const [earlier, later] = one.place < other.place ? [one, other] : [other, one];
    throw this.refusal(
      later,
      `does not go with ${quoted(earlier.text)} in ${this.table.placeName} ${earlier.place}. ${advice}`,
    );
  }

  private refusal({ text, place }: Spot, complaint: string): Refusal {
    return cellRefusal(this.table, place, this.name, `${quoted(text)} ${complaint}`);
  }
}
