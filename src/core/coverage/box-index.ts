import { type Box, type BranchBox, overlap } from './box.js';
import type { Budget } from './budget.js';
import type { Space } from './space.js';
import type { Spans } from './spans.js';

const MOST_AXES = 8;
const BUCKETS = 64;

/** Finds the boxes that overlap a given one. Each axis is cut into buckets, with a bitset of the boxes that touch each. */
export class BoxIndex {
  private readonly boxes: readonly BranchBox[];
  private readonly axes: { axis: number; size: number; buckets: Int32Array[] }[];

  constructor({ boxes, axes }: Space) {
    this.boxes = boxes;
    const uses = axes.map((_, axis) => ({ axis, count: 0 }));
    for (const { box } of boxes) for (const axis of box.keys()) uses[axis]!.count++;
    this.axes = uses
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_AXES)
      .map(({ axis }) => {
        const { all } = axes[axis]!;
        const size = Math.ceil(all[1]! / BUCKETS);
        const buckets = Array.from({ length: BUCKETS }, () => new Int32Array(Math.ceil(boxes.length / 32)));
        boxes.forEach(({ box }, at) => {
          for (const bucket of bucketsOf(box.get(axis) ?? all, size)) buckets[bucket]![at >> 5]! |= 1 << at;
        });
        return { axis, size, buckets };
      });
  }

  /** Among the branches before this one, in order. It ends early when the budget does. */
  *overlapping(box: Box, before: number, budget: Budget): Generator<BranchBox> {
    const filters = this.axes
      .filter(({ axis }) => box.has(axis))
      .map(({ axis, size, buckets }) => bucketsOf(box.get(axis)!, size).map((bucket) => buckets[bucket]!))
      .sort((a, b) => a.length - b.length);
    for (let word = 0; (this.boxes[word * 32]?.branch ?? before) < before; word++) {
      if (!budget.spend(1 / 8)) return;
      for (let bits = touching(filters, word); bits !== 0; bits &= bits - 1) {
        const other = this.boxes[word * 32 + 31 - Math.clz32(bits & -bits)];
        if (!other || other.branch >= before || !budget.spend(1)) return;
        if (overlap(box, other.box)) yield other;
      }
    }
  }
}

function bucketsOf(spans: Spans, size: number): number[] {
  const buckets: number[] = [];
  for (let at = 0; at < spans.length; at += 2) {
    const first = Math.max(Math.floor(spans[at]! / size), (buckets.at(-1) ?? -1) + 1);
    for (let bucket = first; bucket * size < spans[at + 1]!; bucket++) buckets.push(bucket);
  }
  return buckets;
}

function touching(filters: readonly Int32Array[][], word: number): number {
  let bits = -1;
  for (let at = 0; at < filters.length && bits !== 0; at++) {
    let any = 0;
    for (const bucket of filters[at]!) any |= bucket[word]!;
    bits &= any;
  }
  return bits;
}
