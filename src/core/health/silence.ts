import { DAY_MS } from '../metric/duration.js';
import { sum } from '../stats/moments.js';

export const HOUR_MS = 3_600_000;

/** A shorter silence is a night, or the wait for a daily upload. */
export const shortestSilence = DAY_MS;

const fewestMissing = 20;

/** The rows of one hour, which begins at `start`. */
export interface Hour {
  start: number;
  count: number;
}

const total = (hours: readonly Hour[]): number => sum(hours.map(({ count }) => count));

/**
 * Whether an event has stopped while units still come. The silence must be twice any that the event has recovered
 * from, and many events must be missing from it, given how traffic has fallen. Both lists are in order of time.
 */
export function hasStopped(events: readonly Hour[], exposures: readonly Hour[]): boolean {
  const [first, last, latest] = [events[0], events.at(-1), exposures.at(-1)];
  if (!first || !last || !latest) return false;
  const silence = latest.start - last.start;
  const gaps = events.slice(1).map(({ start }, at) => start - events[at]!.start);
  if (silence < shortestSilence || gaps.some((gap) => silence < 2 * gap)) return false;

  const before = exposures.filter(({ start }) => start <= last.start);
  const rateBefore = before[0] ? total(before) / (last.start - before[0].start + HOUR_MS) : 0;
  const rateSince = (total(exposures) - total(before)) / silence;
  const span = Math.max(shortestSilence, last.start - first.start);
  return (total(events) / span) * silence * Math.min(1, rateSince / rateBefore) >= fewestMissing;
}
