import { plainName } from '../attributes.js';
import { placeOf, propertyAt } from '../property.js';
import type { Closure, Run } from '../run.js';
import type { Expression } from '../tree.js';
import { isNumber, normal } from '../values.js';
import type { AffixColumn } from './affix-column.js';
import { Column, OTHER_TEXT } from './column.js';
import type { InfixColumn } from './infix-column.js';

/** Reads one subject and finds its bitset in a column. */
export class Lookup {
  readonly bits: Int32Array;
  /** Of the bitset for the search under way. */
  offset = 0;
  private readonly name: string;
  /** -1 unless the subject can be read straight from the context. */
  private readonly place: number;
  /** The column, if its bitsets are one word long. Those are found without an offset. */
  private readonly narrow: Column | undefined;
  private readonly bitsByText = new Map<string, number>();
  private readonly otherText: number;

  constructor(
    node: Expression,
    private readonly subject: Closure,
    readonly column: Column | AffixColumn | InfixColumn,
  ) {
    this.bits = column.bits;
    this.name = plainName(node) ?? '';
    this.place = this.name ? placeOf(this.name) : -1;
    this.narrow = column instanceof Column && column.words === 1 ? column : undefined;
    this.narrow?.texts.forEach((kind, text) => this.bitsByText.set(text, this.bits[kind]!));
    this.otherText = this.bits[OTHER_TEXT] ?? 0;
  }

  /** The first word of the subject's bitset. Any others follow `offset`. */
  read(run: Run): number {
    const { narrow } = this;
    const value = this.place < 0 ? this.subject(run) : propertyAt(this.place, run.context, this.name);
    if (narrow === undefined) return this.locate(value);
    if (typeof value === 'string') return this.bitsByText.get(value) ?? this.otherText;
    return isNumber(value) ? this.bits[narrow.firstGap + narrow.numbers.rankOf(value)]! : this.locate(value);
  }

  private locate(value: unknown): number {
    return this.bits[(this.offset = this.column.offsetOf(normal(value)))]!;
  }
}
