import { IANAZone } from 'luxon';
import { call, choice, type Expression, value } from './expression.js';
import type { Grain, Period } from './period.js';

interface Stretch {
  readonly from: number;
  readonly offset: number;
}

const MINUTE_MS = 60_000;
const WEEK_MS = 7 * 24 * 60 * MINUTE_MS;

/** An engine's own conversion costs more than the rest of a scan, so the offsets of these years are spelled out. */
const SPELLED = { from: Date.UTC(2022, 0), until: Date.UTC(2034, 0) };

const stretchesByZone = new Map<string, Stretch[]>();

function stretchesOf(timeZone: string): Stretch[] {
  const zone = IANAZone.create(timeZone);
  const offsetAt = (time: number): number => zone.offset(time) * MINUTE_MS;
  const stretches = [{ from: SPELLED.from, offset: offsetAt(SPELLED.from) }];
  for (let week = SPELLED.from; week < SPELLED.until; week += WEEK_MS) {
    const { offset } = stretches.at(-1)!;
    let [before, after] = [week, week + WEEK_MS];
    if (offsetAt(after) === offset) continue;
    while (after - before > MINUTE_MS) {
      const middle = before + Math.floor((after - before) / MINUTE_MS / 2) * MINUTE_MS;
      if (offsetAt(middle) === offset) before = middle;
      else after = middle;
    }
    stretches.push({ from: after, offset: offsetAt(after) });
  }
  return stretches;
}

function offsetAmong(time: Expression, stretches: readonly Stretch[]): Expression {
  const half = stretches.length >> 1;
  if (half === 0) return value(stretches[0]!.offset);
  const isEarlier = call('less', time, value(new Date(stretches[half]!.from)));
  return choice(
    [[isEarlier, offsetAmong(time, stretches.slice(0, half))]],
    offsetAmong(time, stretches.slice(half)),
  );
}

/** How many milliseconds the zone's clocks are ahead of UTC. */
function offsetOf(time: Expression, timeZone: string): Expression {
  const stretches = stretchesByZone.get(timeZone) ?? stretchesOf(timeZone);
  stretchesByZone.set(timeZone, stretches);
  const local = call('localTime', time, value(timeZone));
  return choice(
    [[call('and', ...within(time, SPELLED)), offsetAmong(time, stretches)]],
    call('subtract', call('milliseconds', local), call('milliseconds', time)),
  );
}

export function within(time: Expression, { from, until }: Period): Expression[] {
  return [
    ...(from === null ? [] : [call('atLeast', time, value(new Date(from)))]),
    ...(until === null ? [] : [call('less', time, value(new Date(until)))]),
  ];
}

export function isCalendarGrain(grain: Grain): boolean {
  return grain !== 'minute' && grain !== 'hour';
}

export function startOf(grain: Grain, time: Expression): Expression {
  return call('startOf', value(grain), time);
}

/**
 * Where the instant's minute or hour starts, as an instant, so that an hour that the clocks repeat counts as two.
 * For a day or more it is the local date, as a timestamp at midnight.
 */
export function bucketOf(time: Expression, grain: Grain, timeZone: string): Expression {
  if (timeZone === 'UTC' || grain === 'minute') return startOf(grain, time);
  const offset = offsetOf(time, timeZone);
  const local = startOf(grain, call('later', time, offset));
  return isCalendarGrain(grain) ? local : call('later', local, call('subtract', value(0), offset));
}
