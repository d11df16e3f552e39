/** A slot holds a hash of each generation, side by side, so that a search reads one place in memory. */
const SLOT = 4;
const blank: Int32Array = new Int32Array(SLOT);

/** Remembers at least the `size` 64-bit hashes last used, and at most twice as many, in memory that never grows. */
export class RecentSet {
  private table = blank;
  /** Where the newer generation is in a slot: 0 or 2. */
  private newer = 0;
  private room = 0;

  constructor(private readonly size: number) {}

  has(high: number, low: number): boolean {
    if (this.table[this.find(this.newer, high, low) + 1] !== 0) return true;
    if (this.table[this.find(this.newer ^ 2, high, low) + 1] === 0) return false;
    this.add(high, low);
    return true;
  }

  add(high: number, low: number): void {
    if (this.room === 0) this.turnOver();
    const at = this.find(this.newer, high, low);
    this.table[at] = high;
    this.table[at + 1] = low | 1;
    this.room--;
  }

  clear(): void {
    this.table = blank;
    this.room = 0;
  }

  /** Where the hash is, or else the free place where it belongs. A stored `low` is odd, and a free one zero. */
  private find(generation: number, high: number, low: number): number {
    const { table } = this;
    const mask = table.length - 1;
    let at = ((high << 2) | generation) & mask;
    while (table[at + 1] !== 0 && (table[at + 1] !== (low | 1) || table[at] !== high))
      at = (at + SLOT) & mask;
    return at;
  }

  private turnOver(): void {
    const { table } = this;
    this.newer ^= 2;
    this.room = this.size;
    if (table === blank) this.table = new Int32Array(SLOT * 2 ** Math.ceil(Math.log2(2 * this.size)));
    else for (let at = this.newer + 1; at < table.length; at += SLOT) table[at] = 0;
  }
}
