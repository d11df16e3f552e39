/** One free slot, which nothing is ever put in. */
const empty: Int32Array = new Int32Array(2);

/** Where the pair is, or else the free slot where it belongs. No pair's `low` is zero. */
function find(table: Int32Array, high: number, low: number): number {
  const mask = table.length - 2;
  let at = (high << 1) & mask;
  while (table[at + 1] !== 0 && (table[at + 1] !== low || table[at] !== high)) at = (at + 2) & mask;
  return at;
}

/** Remembers at least the `size` 64-bit hashes last used, and at most twice as many, in memory that never grows. */
export class RecentSet {
  private newer = empty;
  private older = empty;
  private room = 0;

  constructor(private readonly size: number) {}

  has(high: number, low: number): boolean {
    const { newer, older } = this;
    if (newer[find(newer, high, low | 1) + 1] !== 0) return true;
    if (older[find(older, high, low | 1) + 1] === 0) return false;
    this.add(high, low);
    return true;
  }

  add(high: number, low: number): void {
    if (this.room === 0) this.turnOver();
    const at = find(this.newer, high, low | 1);
    this.newer[at] = high;
    this.newer[at + 1] = low | 1;
    this.room--;
  }

  clear(): void {
    this.newer = this.older = empty;
    this.room = 0;
  }

  private turnOver(): void {
    const slots = 2 ** Math.ceil(Math.log2(2 * this.size));
    const reused = this.older === empty ? new Int32Array(2 * slots) : this.older.fill(0);
    this.older = this.newer;
    this.newer = reused;
    this.room = this.size;
  }
}
