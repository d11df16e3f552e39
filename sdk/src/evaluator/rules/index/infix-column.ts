import { WINDOW } from './terms.js';

const SLOTS_A_PART = 128;
const LONGEST_SEARCHED = 2048;

/** Shifts a character out once `WINDOW` more have come. */
const rolled = (hash: number, code: number): number => (hash << 11) ^ code;
const slotOf = (hash: number, shift: number): number => Math.imul(hash, 0x9e3779b1) >>> shift;

/**
 * Rules out the terms whose part a subject does not contain. Each is filed under the hash of its rarest few
 * characters, so a term that it lets through must still be evaluated.
 */
export class InfixColumn {
  /** Three bitsets: the answer of the moment, the terms that search nothing here, and all terms. */
  readonly bits: Int32Array;
  readonly strength = 0.9;
  private readonly shift: number;
  /** For each slot, a position in `terms`. 0 stands for none. */
  private readonly slots: Uint16Array;
  private readonly terms: number[][] = [[]];

  constructor(
    parts: ReadonlyMap<number, string>,
    private readonly words: number,
  ) {
    this.shift = Math.max(16, Math.clz32(parts.size * SLOTS_A_PART));
    this.slots = new Uint16Array(2 ** (32 - this.shift));
    this.bits = new Int32Array(3 * words).fill(-1);

    const choices = [...parts].map(([term, part]) => ({ term, slots: this.slotsOf(part) }));
    const uses = new Map<number, number>();
    for (const { slots } of choices) for (const slot of slots) uses.set(slot, (uses.get(slot) ?? 0) + 1);
    for (const { term, slots } of choices) {
      const rarest = slots.reduce((a, b) => (uses.get(b)! < uses.get(a)! ? b : a));
      this.terms[(this.slots[rarest] ||= this.terms.push([]) - 1)]!.push(term);
      this.bits[words + (term >> 5)]! ^= 1 << term;
    }
  }

  /** Where the value's bitset starts. It holds until the next call. */
  offsetOf(value: unknown): number {
    const { words, slots, shift } = this;
    if (typeof value !== 'string') return Array.isArray(value) ? 2 * words : words;
    if (value.length > LONGEST_SEARCHED) return 2 * words;
    let offset = words;
    for (let at = 0, hash = 0; at < value.length; at++) {
      hash = rolled(hash, value.charCodeAt(at));
      const found = slots[slotOf(hash, shift)]!;
      if (found !== 0) offset = this.admit(this.terms[found]!, offset);
    }
    return offset;
  }

  private admit(terms: readonly number[], offset: number): number {
    const { bits, words } = this;
    if (offset > 0) for (let word = 0; word < words; word++) bits[word] = bits[words + word]!;
    for (let at = 0; at < terms.length; at++) bits[terms[at]! >> 5]! |= 1 << terms[at]!;
    return 0;
  }

  private slotsOf(part: string): number[] {
    let hash = 0;
    const slots = part.split('').map((unit) => slotOf((hash = rolled(hash, unit.charCodeAt(0))), this.shift));
    return slots.slice(WINDOW - 1);
  }
}
