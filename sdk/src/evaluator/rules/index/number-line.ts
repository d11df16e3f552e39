const BUCKETS_A_POINT = 128;
const MOST_BUCKETS = 4096;
/** Differences of integers within this fit in 32 bits. */
const REACH = 2 ** 29;
const MIXED = -1;

/** Places a number among known ones. Most integers fall in a bucket whose members all have one place. */
export class NumberLine {
  private readonly points: Float64Array;
  /** Buckets are `2 ** shift` wide. The first and the last also take all that lies beyond them. */
  private readonly ranks: Int32Array;
  private readonly lowest: number;
  private readonly shift: number;

  constructor(numbers: readonly number[]) {
    this.points = Float64Array.from([...numbers, Infinity]).sort();
    const reachable = (number = 0): number => Math.max(-REACH, Math.min(REACH, Math.round(number))) | 0;
    const [low, high] = [reachable(this.points[0]), reachable(this.points[numbers.length - 1])];
    const buckets = Math.min(MOST_BUCKETS, BUCKETS_A_POINT * numbers.length + 1);
    this.shift = 32 - Math.clz32(Math.max(0, high - low) / buckets);
    const width = 1 << this.shift;
    this.lowest = (Math.min(low, high) - Math.min(width, REACH) - 1) | 0;
    const length = ((high - this.lowest) >> this.shift) + 3;
    this.ranks = Int32Array.from({ length }, (_, bucket) => {
      const start = this.lowest + bucket * width;
      const rank = this.search(bucket === 0 ? -REACH : start);
      return rank === this.search(bucket === length - 1 ? REACH : start + width - 1) ? rank : MIXED;
    });
  }

  /** Twice the count of known numbers below it, and one more if it is known itself. */
  rankOf(number: number): number {
    const integer = number | 0;
    if (integer !== number || integer <= -REACH || integer >= REACH) return this.search(number);
    // Masks clamp the bucket without branches, which the processor would often mispredict.
    const bucket = (integer - this.lowest) >> this.shift;
    const excess = bucket - (this.ranks.length - 1);
    const rank = this.ranks[(bucket & ~(bucket >> 31)) - (excess & ~(excess >> 31))]!;
    return rank === MIXED ? this.search(number) : rank;
  }

  private search(number: number): number {
    const { points } = this;
    let low = 0;
    for (let high = points.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (points[middle]! < number) low = middle + 1;
      else high = middle;
    }
    return 2 * low + (points[low] === number ? 1 : 0);
  }
}
