import type { Compiler } from '../compiler.js';
import { Run } from '../run.js';
import { NumberLine } from './number-line.js';
import type { Constraint } from './terms.js';

/** One value of each kind that no constant equals. Text that no constraint names comes after them. */
const fixed = [null, false, true, []];
export const OTHER_TEXT = fixed.length;

const PROBES = 8;

const ascending = (a: number, b: number): number => a - b;

function constantsOf<Value>(constraints: readonly Constraint[], type: string): Value[] {
  return [
    ...new Set(constraints.flatMap(({ constants }) => constants.filter((value) => typeof value === type))),
  ] as Value[];
}

/**
 * Maps each value of one subject to the terms that allow it, as a bitset. Values fall into classes that no
 * constraint can tell apart: each named text, each named number, each gap between those, and a few more.
 * A class's bits come from evaluating the constraints on one of its values, so they cannot differ in meaning.
 */
export class Column {
  /** `words` integers a class. */
  readonly bits: Int32Array;
  /** Roughly the share of its own terms that a value rules out. */
  readonly strength: number;
  readonly texts: Map<string, number>;
  readonly numbers: NumberLine;
  readonly firstGap: number;

  /** `byTerm` has the constraints that each term puts on the subject. */
  constructor(
    byTerm: ReadonlyMap<number, Constraint[]>,
    readonly words: number,
    compiler: Compiler,
  ) {
    const all = [...byTerm.values()].flat();
    this.texts = new Map(constantsOf<string>(all, 'string').map((text, at) => [text, OTHER_TEXT + 1 + at]));
    const numbers = constantsOf<number>(all, 'number');
    this.numbers = new NumberLine(numbers);
    this.firstGap = OTHER_TEXT + 1 + this.texts.size;
    const classes = this.firstGap + 2 * numbers.length + 1;
    this.bits = new Int32Array(classes * words);

    // First each class holds how it differs from its neighbour, which is a few bits a term.
    for (let kind = 0; kind <= OTHER_TEXT; kind++) this.bits.fill(-1, kind * words, (kind + 1) * words);
    this.bits.fill(-1, this.firstGap * words, (this.firstGap + 1) * words);
    for (const [term, constraints] of byTerm) this.mark(term, constraints, compiler);
    for (let at = (OTHER_TEXT + 1) * words; at < this.firstGap * words; at++) {
      this.bits[at]! ^= this.bits[OTHER_TEXT * words + (at % words)]!;
    }
    for (let at = (this.firstGap + 1) * words; at < this.bits.length; at++)
      this.bits[at]! ^= this.bits[at - words]!;

    let ruledOut = 0;
    for (let probe = 0; probe < PROBES; probe++) {
      const offset =
        Math.floor((1 - (probe / PROBES) * (1 - fixed.length / classes)) * (classes - 1)) * words;
      for (const term of byTerm.keys()) ruledOut += 1 - ((this.bits[offset + (term >> 5)]! >> term) & 1);
    }
    this.strength = ruledOut / PROBES / byTerm.size;
  }

  /** Where the value's bitset starts. */
  offsetOf(value: unknown): number {
    return this.classOf(value) * this.words;
  }

  private classOf(value: unknown): number {
    if (typeof value === 'string') return this.texts.get(value) ?? OTHER_TEXT;
    if (typeof value === 'number') return this.firstGap + this.numbers.rankOf(value);
    return value === null ? 0 : value === false ? 1 : value === true ? 2 : 3;
  }

  private mark(term: number, constraints: readonly Constraint[], compiler: Compiler): void {
    let probe: unknown;
    const standIn = (): unknown => probe;
    const subjects = new Map(
      constraints.flatMap((constraint) => constraint.subjects.map((node) => [node, standIn] as const)),
    );
    const tests = constraints.map(({ condition }) => compiler.compileWith(subjects, condition));
    const run = new Run({}, {});
    const allows = (value: unknown): boolean => {
      probe = value;
      return tests.every((test) => test(run) === true);
    };
    const flip = (kind: number): number => (this.bits[kind * this.words + (term >> 5)]! ^= 1 << term);

    fixed.forEach((value, kind) => allows(value) || flip(kind));

    const texts = constantsOf<string>(constraints, 'string');
    const allowsOthers = allows(`${texts.reduce((a, b) => (a.length > b.length ? a : b), '')}_`);
    if (!allowsOthers) flip(OTHER_TEXT);
    for (const text of texts) if (allows(text) !== allowsOthers) flip(this.classOf(text));

    let allowed = true;
    const from = (kind: number, value: number): void => {
      if (allows(value) === allowed) return;
      allowed = !allowed;
      flip(kind);
    };
    const numbers = constantsOf<number>(constraints, 'number').sort(ascending);
    from(this.firstGap, -Infinity);
    numbers.forEach((number, at) => {
      from(this.classOf(number), number);
      from(this.classOf(number) + 1, number / 2 + (numbers[at + 1] ?? Infinity) / 2);
    });
  }
}
