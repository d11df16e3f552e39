import type { Series } from './series';

export interface Move {
  /** The tick's place. */
  at: number;
  before: number;
  after: number;
  against: 'previous' | 'week';
}

/** Smaller moves are within what a count does by chance. */
const LEAST_DEVIATIONS = 3;
const LEAST_SHARE = 0.05;

/**
 * The sharpest move between whole buckets. A day is held against the same weekday where there are enough of them.
 * Of moves of about one size it is the first, since a spike is followed by as large a fall.
 * Of a run of moves it is the one that began it.
 */
export function sharpestMove({ axis, ticks, plot }: Series): Move | undefined {
  const values = ticks.map(({ isPartial }, at) =>
    isPartial ? undefined : plot.lines[0]?.points[at]?.estimate,
  );
  const lag = axis.grain === 'day' && ticks.length >= 21 ? 7 : 1;
  const moves = values.flatMap((after, at) => {
    const before = values[at - lag];
    if (after === undefined || before === undefined) return [];
    const size = Math.abs(after - before);
    const noise = plot.counts ? LEAST_DEVIATIONS * Math.sqrt(Math.abs(after + before)) : 0;
    return size > Math.max(noise, LEAST_SHARE * Math.abs(before)) ? [{ at, before, after, size }] : [];
  });
  const largest = Math.max(...moves.map(({ size }) => size));
  const sharpest = moves.find(({ size }) => size >= 0.8 * largest);
  const move = moves.reduceRight((later, earlier) => {
    const isSameRun =
      earlier.at + 1 === later?.at && earlier.after > earlier.before === later.after > later.before;
    return isSameRun && earlier.size >= largest / 2 ? earlier : later;
  }, sharpest);
  return (
    move && { at: move.at, before: move.before, after: move.after, against: lag === 7 ? 'week' : 'previous' }
  );
}
