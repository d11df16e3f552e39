import { DateTime } from 'luxon';
import type { Period } from '../query/period.js';

/** A period as its whole days in a time zone, and the part days at its ends. Undefined if it has no whole day. */
export function wholeDays(
  { from, until }: Period,
  zone: string,
): { whole: Period; edges: Period[] } | undefined {
  const dayOf = (time: number): DateTime => DateTime.fromMillis(time, { zone });
  const first =
    from === null
      ? null
      : dayOf(from - 1)
          .endOf('day')
          .toMillis() + 1;
  const last = until === null ? null : dayOf(until).startOf('day').toMillis();
  if (first !== null && last !== null && !(first < last)) return undefined;
  const edges = [
    { from, until: first },
    { from: last, until },
  ];
  return { whole: { from: first, until: last }, edges: edges.filter((edge) => edge.from !== edge.until) };
}
