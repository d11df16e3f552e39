import { z } from 'zod';

const lengths = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

export const DAY_MS = lengths.d;

/** A day is always 24 hours. */
export function millisecondsOf(duration: string): number {
  return parseInt(duration) * lengths[duration.at(-1) as keyof typeof lengths];
}

export const durationSchema = z
  .string('Give a length with its unit, such as 30m, 24h, 7d or 2w')
  .regex(/^[1-9]\d{0,3}[mhdw]$/, 'Give a length such as 30m, 24h, 7d or 2w');
