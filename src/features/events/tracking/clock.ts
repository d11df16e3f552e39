import { z } from 'zod';
import type { KeyKind } from '../../team/index.js';
import { type Fields, isAbsent, Rejection } from './fields.js';

const MINUTE = 60_000;
/** A smaller gap between `sentAt` and arrival may be time in transit, which must not move an event. */
const LONGEST_TRANSIT = 2 * MINUTE;
const LONGEST_LEAD = 24 * 60 * MINUTE;
const EARLIEST = Date.UTC(2000, 0, 1);

/** Date.parse alone would take 30 February, and would read a time without an offset in the server's zone. */
const instantPattern = new RegExp(
  `${z.regexes.date.source.slice(0, -1)}[T ]\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?:Z|[+-]\\d\\d:?\\d\\d)$`,
);

function optionalInstant(value: unknown, field: string): number | null {
  if (isAbsent(value)) return null;
  const instant = typeof value === 'string' && instantPattern.test(value) ? Date.parse(value) : NaN;
  if (Number.isNaN(instant)) {
    throw new Rejection(`${field} must be an ISO 8601 time with an offset, such as 2026-03-01T12:00:00Z.`);
  }
  return instant;
}

/** When the event happened by its sender's clock. */
export function statedTime(message: Fields): number | null {
  return (
    optionalInstant(message.timestamp, 'timestamp') ??
    optionalInstant(message.originalTimestamp, 'originalTimestamp')
  );
}

/** How far the sender's clock is behind ours. An explicit timestamp from a server key stands. */
export function clockError(message: Fields, kind: KeyKind, sentAt: unknown, receivedAt: number): number {
  if (kind === 'server' && !isAbsent(message.timestamp)) return 0;
  const gap = receivedAt - (optionalInstant(sentAt, 'sentAt') ?? receivedAt);
  return Math.abs(gap) > LONGEST_TRANSIT ? gap : 0;
}

export function plausibleTime(time: number, receivedAt: number): number {
  if (time >= EARLIEST && time <= receivedAt + LONGEST_LEAD) return time;
  const fault = time < EARLIEST ? 'before the year 2000' : 'more than a day in the future';
  throw new Rejection(`timestamp is ${fault}. Check the sender's clock, or leave timestamp out.`);
}
