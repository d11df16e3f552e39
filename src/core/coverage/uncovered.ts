import type { Axis } from './axis.js';
import { type Box, type BranchBox, contains, exitOf } from './box.js';
import type { Budget } from './budget.js';
import { difference, intersection, meet, type Spans } from './spans.js';

const FEW_BOXES = 32;

/** Two parts, neither empty. Among many boxes a cut at one edge divides them more evenly. */
function cut(spans: Spans, by: Spans, boxes: number): [Spans, Spans] {
  const inside = intersection(spans, by);
  const edge = boxes > FEW_BOXES && inside.find((each) => each > spans[0]! && each < spans.at(-1)!);
  const part = edge ? intersection(spans, [0, edge]) : inside;
  return [part, difference(spans, part)];
}

/**
 * The parts of a region that lie in none of the boxes, each of which overlaps it. It cuts the region until a part
 * is inside one box, whose branch it adds to `covering`, or meets none. It ends early when the budget does.
 */
export function* uncovered(
  region: Box,
  boxes: readonly BranchBox[],
  axes: readonly Axis[],
  budget: Budget,
  covering = new Set<number>(),
): Generator<Box> {
  const pending = [{ region, boxes }];
  for (let part = pending.pop(); part; part = pending.pop()) {
    const { region, boxes } = part;
    if (!budget.spend(10 + 2 * region.size + 2 * boxes.length)) return;
    const cover = boxes.find(({ box }) => contains(box, region));
    if (cover) covering.add(cover.branch);
    else if (boxes.length === 0) yield region;
    else {
      const { box: pivot } = boxes[boxes.length >> 1]!;
      const axis = exitOf(pivot, region)!;
      for (const spans of cut(region.get(axis) ?? axes[axis]!.all, pivot.get(axis)!, boxes.length)) {
        const inside = boxes.filter(({ box }) => !box.has(axis) || meet(box.get(axis)!, spans));
        pending.push({ region: new Map(region).set(axis, spans), boxes: inside });
      }
    }
  }
}
