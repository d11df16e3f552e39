/** A set of integers, as ascending edges: it holds those from the first edge up to but without the second, and so on. */
export type Spans = readonly number[];

function merge(a: Spans, b: Spans, keeps: (inA: boolean, inB: boolean) => boolean): Spans {
  const edges: number[] = [];
  for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
    const edge = Math.min(a[i] ?? Infinity, b[j] ?? Infinity);
    if (a[i] === edge) i++;
    if (b[j] === edge) j++;
    if (keeps(i % 2 === 1, j % 2 === 1) !== (edges.length % 2 === 1)) edges.push(edge);
  }
  return edges;
}

export const union = (a: Spans, b: Spans): Spans => merge(a, b, (inA, inB) => inA || inB);
export const intersection = (a: Spans, b: Spans): Spans => merge(a, b, (inA, inB) => inA && inB);
export const difference = (a: Spans, b: Spans): Spans => merge(a, b, (inA, inB) => inA && !inB);

export function spansOf(members: readonly number[]): Spans {
  const edges: number[] = [];
  for (const member of [...new Set(members)].sort((a, b) => a - b)) {
    if (edges.at(-1) === member) edges[edges.length - 1]!++;
    else edges.push(member, member + 1);
  }
  return edges;
}

/** How many edges are at or below the number. It is a member if that is odd. */
function rank(spans: Spans, number: number): number {
  let low = 0;
  for (let high = spans.length; low < high;) {
    const middle = (low + high) >> 1;
    if (spans[middle]! <= number) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function meet(a: Spans, b: Spans): boolean {
  if (a.length > b.length) return meet(b, a);
  for (let at = 0; at < a.length; at += 2) {
    const next = rank(b, a[at]!);
    if (next % 2 === 1 || (next < b.length && b[next]! < a[at + 1]!)) return true;
  }
  return false;
}

export function holds(outer: Spans, inner: Spans): boolean {
  for (let at = 0; at < inner.length; at += 2) {
    const next = rank(outer, inner[at]!);
    if (next % 2 === 0 || outer[next]! < inner[at + 1]!) return false;
  }
  return true;
}

export function* membersOf(spans: Spans): Generator<number> {
  for (let at = 0; at < spans.length; at += 2) {
    for (let member = spans[at]!; member < spans[at + 1]!; member++) yield member;
  }
}
