interface Node {
  /** Counted from the end at which the parts stand. -1 in a leaf. */
  position: number;
  /** By the low bits of the character there. */
  children: (Node | undefined)[];
  /** Of the bitset for a subject that gets no further. */
  offset: number;
}

type Part = readonly [term: number, text: string];

const FAN = 32;
const DEEPEST = 128;

/**
 * Rules out the terms whose part a subject does not start with, or end with. It looks only at characters in which
 * the parts differ, so a term that it lets through must still be evaluated.
 */
export class AffixColumn {
  readonly bits: Int32Array;
  readonly strength = 1;
  private readonly root: Node;

  constructor(
    private readonly isSuffix: boolean,
    parts: ReadonlyMap<number, string>,
    words: number,
  ) {
    const rows = [new Int32Array(words).fill(-1)];
    for (const term of parts.keys()) rows[0]![term >> 5]! ^= 1 << term;
    this.root = this.grow([...parts], 0, 0, rows);
    this.bits = new Int32Array(rows.length * words);
    rows.forEach((row, at) => this.bits.set(row, at * words));
  }

  /** Where the value's bitset starts. */
  offsetOf(value: unknown): number {
    if (typeof value !== 'string') return 0;
    let node = this.root;
    while (node.position >= 0 && node.position < value.length) {
      const child = node.children[this.keyAt(value, node.position)];
      if (!child) break;
      node = child;
    }
    return node.offset;
  }

  private keyAt(text: string, position: number): number {
    return text.charCodeAt(this.isSuffix ? text.length - 1 - position : position) & (FAN - 1);
  }

  /** The parts agree before `from`. `row` lets through the shorter ones on the way here. */
  private grow(parts: readonly Part[], from: number, row: number, rows: Int32Array[]): Node {
    const [[, first]] = parts as [Part];
    const goesOn = (position: number): boolean =>
      parts.every(
        ([, text]) =>
          position < Math.min(text.length, DEEPEST) &&
          this.keyAt(text, position) === this.keyAt(first, position),
      );
    let position = from;
    // A lone part is told from other text by its innermost character, where that has not been looked at.
    if (parts.length === 1) position = Math.max(from, Math.min(first.length, DEEPEST) - 1);
    else while (goesOn(position)) position++;

    const groups = new Map<number, Part[]>();
    const bits = rows[row]!.slice();
    let own = row;
    for (const part of parts) {
      const [term, text] = part;
      if (position < Math.min(text.length, DEEPEST)) {
        const key = this.keyAt(text, position);
        groups
          .set(key, groups.get(key) ?? [])
          .get(key)!
          .push(part);
      } else {
        bits[term >> 5]! |= 1 << term;
        if (own === row) own = rows.push(bits) - 1;
      }
    }
    const children = Array.from({ length: groups.size > 0 ? FAN : 0 }, (_, key) => {
      const group = groups.get(key);
      return group && this.grow(group, position + 1, own, rows);
    });
    return { position: groups.size > 0 ? position : -1, children, offset: own * bits.length };
  }
}
