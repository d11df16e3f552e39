import { holds, intersection, meet, type Spans } from './spans.js';

/** The inputs whose class on each of these axes is in its spans, which are never empty. Other axes are free. */
export type Box = ReadonlyMap<number, Spans>;

export interface BranchBox {
  branch: number;
  box: Box;
}

export function overlap(a: Box, b: Box): boolean {
  for (const [axis, spans] of a) {
    const other = b.get(axis);
    if (other && !meet(spans, other)) return false;
  }
  return true;
}

/** An axis along which `inner` reaches out of `outer`. */
export function exitOf(outer: Box, inner: Box): number | undefined {
  for (const [axis, spans] of outer) {
    const other = inner.get(axis);
    if (!other || !holds(spans, other)) return axis;
  }
  return undefined;
}

export function contains(outer: Box, inner: Box): boolean {
  return exitOf(outer, inner) === undefined;
}

/** Of boxes that overlap. */
export function common(a: Box, b: Box): Box {
  const box = new Map(a);
  for (const [axis, spans] of b) box.set(axis, a.has(axis) ? intersection(a.get(axis)!, spans) : spans);
  return box;
}
