/** A burst of this many calls is kept whole. */
const MOST_ALLOWANCE = 10_000;
/** At this rate a week of steady traffic leaves about 1.2 million samples. */
const SAMPLES_A_SECOND = 2;

/** Keeps an even sample of the calls between two drains, which shrinks when calls keep coming. */
export class Reservoir<Item> {
  private items: Item[] = [];
  private seen = 0;
  private allowance = MOST_ALLOWANCE;

  constructor(
    private drainedAt: number,
    private readonly random: () => number = Math.random,
  ) {}

  /** Counts a call, and says where to `put` it, if anywhere. Once `mayGrow` is false it stays so until the drain. */
  admit(mayGrow: boolean): number | undefined {
    const { length } = this.items;
    this.seen++;
    if (mayGrow && length < this.allowance) return length;
    const place = Math.floor(this.random() * this.seen);
    return place < length ? place : undefined;
  }

  put(place: number, item: Item): void {
    this.items[place] = item;
  }

  /** Each item stands for `weight` calls. */
  drain(now: number): { items: Item[]; weight: number } {
    const { items, seen } = this;
    const earned = ((now - this.drainedAt) / 1000) * SAMPLES_A_SECOND;
    this.allowance = Math.min(MOST_ALLOWANCE, Math.max(1, this.allowance - items.length + earned));
    this.items = [];
    this.seen = 0;
    this.drainedAt = now;
    return { items, weight: seen / items.length };
  }
}
