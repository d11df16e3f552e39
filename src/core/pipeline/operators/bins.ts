/** Without the rounding errors of multiplying, so that 0.3 is an edge and 0.30000000000000004 is not. */
const tidy = (edge: number): number => Number(edge.toPrecision(15)) + 0;

function spanning(least: number, most: number, edgeAt: (step: number) => number, near: number): number[] {
  let step = Math.floor(near) + 1;
  while (edgeAt(step) > least) step--;
  const edges = [edgeAt(step)];
  while (edges.at(-1)! <= most) edges.push(edgeAt(++step));
  return [...new Set(edges)];
}

/** The multiples of a width, from the last at or below `least` to the first above `most`. */
export function evenEdges(least: number, most: number, width: number): number[] {
  return spanning(least, most, (step) => tidy(step * width), least / width);
}

/** Edges for at most so many bins, whose width is 1, 2 or 5 times a power of ten. */
export function roundEdges(least: number, most: number, bins: number, areWhole: boolean): number[] {
  const size = Math.max(Math.abs(least), Math.abs(most));
  const finest = Math.max((most - least) / bins || Math.min(size, 1) || 1, size * 1e-12, Number(areWhole));
  for (let step = 3 * Math.floor(Math.log10(finest)); ; step++) {
    const width = [1, 2, 5].at(step % 3)! * 10 ** Math.floor(step / 3);
    const edges = width >= tidy(finest) && evenEdges(least, most, width);
    if (edges && edges.length - 1 <= bins) return edges;
  }
}

/** Edges of positive numbers that grow by about the same factor. */
export function logEdges(least: number, most: number, bins: number): number[] {
  for (let at = 0; ; at++) {
    const perDecade = [20, 10, 5, 3, 2][at] ?? 2 ** (5 - at);
    const edgeAt = (step: number): number => Number((10 ** (step / perDecade)).toPrecision(2));
    const edges = spanning(least, most, edgeAt, Math.log10(least) * perDecade);
    if (edges.length - 1 <= Math.max(bins, 2) || perDecade < 0.2) return edges;
  }
}
