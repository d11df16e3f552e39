import { LONGEST_DAYS } from './schema.js';

/** The distinct units that a stretch of so many days holds. */
export type Growth = (days: number) => number;

/**
 * `reach` has the distinct units of the last 1, 2, 3... days. Units return, so it bends, and past its end it goes on
 * as the power of time that fits its last week, or the second half of a shorter history.
 */
export function growthOf(reach: readonly number[]): Growth {
  const known = reach.length;
  const earlier = Math.max(known - 7, Math.ceil(known / 2));
  const [last = 0, before = 0] = [reach.at(-1), reach[earlier - 1]];
  const power = earlier < known ? Math.min(1, Math.log(last / before) / Math.log(known / earlier)) : 1;
  return (days) => reach[days - 1] ?? last * (days / known) ** power;
}

/** Null if a year is not enough. */
export function daysToReach(growth: Growth, units: number): number | null {
  for (let days = 1; days <= LONGEST_DAYS; days++) if (growth(days) >= units) return days;
  return null;
}
