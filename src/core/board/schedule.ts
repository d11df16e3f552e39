import { DateTime } from 'luxon';
import { z } from 'zod';

const at = z.iso.time('Give a time such as 08:00').default('08:00').describe("In the project's time zone.");

export const scheduleSchema = z.discriminatedUnion('every', [
  z.strictObject({ every: z.literal('day'), at }),
  z.strictObject({
    every: z.literal('week'),
    on: z.int().min(1).max(7).default(1).describe('1 is Monday.'),
    at,
  }),
  z.strictObject({
    every: z.literal('month'),
    on: z.int().min(1).max(31).default(1).describe('In a shorter month, its last day.'),
    at,
  }),
]);

export type Schedule = z.output<typeof scheduleSchema>;

function fallsOn(schedule: Schedule, { weekday, day, daysInMonth }: DateTime): boolean {
  if (schedule.every === 'day') return true;
  return schedule.every === 'week' ? weekday === schedule.on : day === Math.min(schedule.on, daysInMonth!);
}

/** A time that the clocks skip moves on by the gap, and one that they repeat counts once. */
export function nextOccasion(schedule: Schedule, after: Date, zone: string): Date {
  const today = DateTime.fromJSDate(after, { zone }).setZone('utc', { keepLocalTime: true });
  for (let day = today; ; day = day.plus({ days: 1 })) {
    if (!fallsOn(schedule, day)) continue;
    const readings = DateTime.fromISO(`${day.toISODate()}T${schedule.at}`, { zone }).getPossibleOffsets();
    const occasion = new Date(Math.min(...readings.map((reading) => reading.toMillis())));
    if (occasion > after) return occasion;
  }
}
