import type { DateTime } from 'luxon';
import { isCalendarGrain } from '../../query/buckets.js';
import type { Grain } from '../../query/period.js';
import { pause } from '../../series/bands.js';

export interface Bucket {
  readonly start: DateTime;
  readonly from: number;
  readonly until: number;
  /** As a result writes it. */
  readonly cell: string;
}

/** The cycles that buckets of each length go through, and how many buckets one model describes. */
const rhythms: Record<Grain, { cycles: ('hour' | 'weekday' | 'month' | 'quarter')[]; span: number }> = {
  minute: { cycles: [], span: 240 },
  hour: { cycles: ['hour', 'weekday'], span: 21 * 24 },
  day: { cycles: ['weekday'], span: 182 },
  week: { cycles: [], span: 104 },
  month: { cycles: ['month'], span: 72 },
  quarter: { cycles: ['quarter'], span: 40 },
  year: { cycles: [], span: 40 },
};

export function spanOf(grain: Grain): number {
  return rhythms[grain].span;
}

export function phasesOf(buckets: readonly Bucket[], grain: Grain): number[][] {
  return rhythms[grain].cycles.map((cycle) => buckets.map(({ start }) => start[cycle]));
}

export function bucketAt(time: DateTime, grain: Grain): Bucket {
  const isCalendar = isCalendarGrain(grain);
  const start = time.startOf(grain);
  const end = start.plus({ [grain]: 1 });
  return {
    start,
    from: start.toMillis(),
    until: (isCalendar ? end.startOf(grain) : end).toMillis(),
    cell: isCalendar ? start.toISODate()! : start.toJSDate().toISOString(),
  };
}

export async function bucketsFrom({ start }: Bucket, grain: Grain, count: number): Promise<Bucket[]> {
  const buckets: Bucket[] = [];
  while (buckets.length < count) {
    if (buckets.push(bucketAt(start.plus({ [grain]: buckets.length }), grain)) % 100 === 0) await pause();
  }
  return buckets;
}
