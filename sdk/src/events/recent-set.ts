/** Remembers at least the `size` keys last used, and at most twice as many. */
export class RecentSet {
  private newer = new Set<string>();
  private older = new Set<string>();

  constructor(private readonly size: number) {}

  has(key: string): boolean {
    if (this.newer.has(key)) return true;
    if (!this.older.has(key)) return false;
    this.add(key);
    return true;
  }

  add(key: string): void {
    if (this.newer.size >= this.size) [this.older, this.newer] = [this.newer, new Set()];
    this.newer.add(key);
  }

  clear(): void {
    this.newer.clear();
    this.older.clear();
  }
}
