import { DateTime } from 'luxon';
import { DAY_MS } from '../../metric/duration.js';
import { type Branch, call, choice, column, type Expression, is, value } from '../expression.js';
import type { DaysNeed, ScanNeed } from '../need.js';
import type { Period } from '../period.js';
import { type Columns, columnsNamed, type Relation, select } from '../relation.js';
import { needing, scanOf } from '../supply.js';

/**
 * A set of days is a `span` of the calendar and five masks with a bit for each of its days. A mask is seven whole weeks,
 * which a JavaScript number holds. Days are numbered from the Monday before 1970.
 */
export const MASK_DAYS = 49;
export const maskNames = ['days0', 'days1', 'days2', 'days3', 'days4'];
export const SPAN_DAYS = MASK_DAYS * maskNames.length;

const NONE = value(0);
const MONDAY_MS = -3 * DAY_MS;

function eachMask(make: (mask: Expression, start: number) => Expression): Columns {
  return Object.fromEntries(maskNames.map((name, index) => [name, make(column(name), index * MASK_DAYS)]));
}

/** Aggregates that unite sets of one span. */
export const allDays = eachMask((mask) => call('bitOr', mask));

export function dateAt(span: Expression, place: Expression): Expression {
  const day = call('add', call('multiply', span, value(SPAN_DAYS)), place);
  return call('later', value(new Date(MONDAY_MS)), call('multiply', call('toNumber', day), value(DAY_MS)));
}

/** Turns the `bucket` of each row, a date, into a set of that one day. */
export function daysIn(rows: Relation, kept: readonly string[]): Relation {
  const since = call('subtract', call('milliseconds', column('bucket')), value(MONDAY_MS));
  const whole = (length: number): Expression =>
    call('toInteger', call('floor', call('divide', since, value(length))));
  const span = whole(SPAN_DAYS * DAY_MS);
  const place = call('subtract', whole(DAY_MS), call('multiply', span, value(SPAN_DAYS)));
  const masks = eachMask((_, start) => {
    const offset = call('subtract', column('place'), value(start));
    const isHere = call('and', call('atLeast', offset, value(0)), call('less', offset, value(MASK_DAYS)));
    return choice([[isHere, call('bit', offset)]], NONE);
  });
  return select({
    from: select({ from: rows, columns: { ...columnsNamed(kept), span, place } }),
    columns: { ...columnsNamed([...kept, 'span']), ...masks },
  });
}

export function daysOf({ unit, ...need }: DaysNeed): Relation {
  const scan: ScanNeed = { ...need, kind: 'scan', grain: 'day', keys: { ...need.keys, unit }, totals: {} };
  return daysIn(needing(scan, scanOf(scan)), Object.keys(scan.keys));
}

/** The numbers of the first and last day that a period touches. They are infinite where it is open. */
export function daysTouched({ from, until }: Period, zone: string): [first: number, last: number] {
  const dayOf = (time: number): number =>
    Math.floor((time + DateTime.fromMillis(time, { zone }).offset * 60_000 - MONDAY_MS) / DAY_MS);
  return [from === null ? -Infinity : dayOf(from), until === null ? Infinity : dayOf(until - 1)];
}

/** The masks without the days outside a period, and the conditions that leave out rows which then have none. */
export function clippedTo(period: Period, zone: string): { masks: Columns; where: Expression[] } {
  const [first, last] = daysTouched(period, zone);
  const [low, high] = [Math.floor(first / SPAN_DAYS), Math.floor(last / SPAN_DAYS)];
  const ends = [...new Set([low, high])].filter(Number.isFinite);
  const masks = eachMask((mask, start) => {
    const inSpan = (span: number): Expression => {
      const below = (day: number): number =>
        2 ** Math.min(Math.max(day - span * SPAN_DAYS - start, 0), MASK_DAYS);
      const bits = below(last + 1) - below(first);
      return bits > 0 ? call('bitAnd', mask, value(bits)) : NONE;
    };
    if (low === high) return inSpan(low);
    const otherwise = high - low > 1 ? mask : NONE;
    const branches = ends.map((span): Branch => [is(column('span'), span), inSpan(span)]);
    return choice(
      branches.filter(([, result]) => result !== otherwise),
      otherwise,
    );
  });
  const where = [
    ...(low > -Infinity ? [call('atLeast', column('span'), value(low))] : []),
    ...(high < Infinity ? [call('atLeast', value(high), column('span'))] : []),
    hasAny(Object.values(masks)),
  ];
  return { masks, where };
}

export function hasAny(masks: readonly Expression[]): Expression {
  return call('less', NONE, call('greater', NONE, ...masks.filter((mask) => mask !== NONE)));
}
