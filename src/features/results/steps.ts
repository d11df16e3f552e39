import { DateTime } from 'luxon';
import type { Timeline } from './results.schemas.js';

const hourlyUpToHours = 72;

/** Each step is a result of its own, so a larger experiment gets fewer. */
function mostSteps(exposures: number): number {
  return Math.min(40, Math.max(10, Math.floor(15_000_000 / exposures)));
}

/** Divides a span into hours or days of a time zone, several to a step where there would be too many. */
export function stepsOf(
  from: Date,
  to: Date,
  zone: string,
  exposures: number,
): { step: Timeline['step']; starts: Date[] } {
  const hours = (to.getTime() - from.getTime()) / 3_600_000;
  const step = hours <= hourlyUpToHours ? 'hour' : 'day';
  const length = { [step]: Math.ceil(((step === 'hour' ? hours : hours / 24) + 1) / mostSteps(exposures)) };
  const starts = [];
  let start = DateTime.fromJSDate(from, { zone }).startOf(step);
  do {
    starts.push(start.toJSDate());
    // A day whose midnight is skipped starts at 01:00, and the next one does not.
    start = step === 'hour' ? start.plus(length) : start.plus(length).startOf(step);
  } while (start.toMillis() < to.getTime());
  return { step, starts };
}
