import { DateTime } from 'luxon';
import { evaluateExpression, type Expression as Rule, isConstant } from '#evaluator';
import type { Period } from '../../query/period.js';
import type { World } from '../rows.js';
import type { Place, Range } from '../stages.js';
import { faultAt } from '../syntax.js';

export const always: Period = { from: null, until: null };

/** The years 1 to 9999, which every engine can hold. */
const [EARLIEST, LATEST] = [Date.parse('0001-01-01T00:00Z'), Date.parse('9999-12-31T00:00Z')];

const bounded = (time: number): number => Math.min(Math.max(time, EARLIEST), LATEST);

export function overlap(a: Period, b: Period): Period {
  const pick = (choose: typeof Math.max, x: number | null, y: number | null): number | null =>
    x === null || y === null ? (x ?? y) : choose(x, y);
  return { from: pick(Math.max, a.from, b.from), until: pick(Math.min, a.until, b.until) };
}

export function periodOf(range: Range, place: Place, { now, timeZone }: World): Period {
  if ('last' in range) {
    const startAt = (steps: number): number =>
      DateTime.fromMillis(now, { zone: timeZone })
        .plus({ [range.grain]: steps })
        .startOf(range.grain)
        .toMillis();
    return { from: bounded(startAt(1 - range.last) || EARLIEST), until: startAt(1) };
  }
  const [first, final] = [range.first, range.final].map((text) => {
    const time = /^\d{4}-\d\d-\d\d/.test(text) && DateTime.fromISO(text, { zone: timeZone });
    if (time && time.isValid) return time;
    throw faultAt(place, 'bad-date', `${JSON.stringify(text)} is not a date. Write it as "2026-03-20".`);
  }) as [DateTime, DateTime];
  const end = range.final.includes('T') ? final : final.plus({ days: 1 }).startOf('day');
  if (end > first) return { from: bounded(first.toMillis()), until: bounded(end.toMillis()) };
  throw faultAt(place, 'bad-date', 'The period ends before it starts. Put the earlier date first.');
}

const mirrored: Partial<Record<Rule['op'], Rule['op']>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

/** The period that a comparison of the time with a constant leaves, if that is what the condition is. */
export function periodIn(condition: Rule, isTime: (part: Rule) => boolean): Period | undefined {
  if (!mirrored[condition.op] || !('args' in condition)) return undefined;
  const [left, right] = condition.args as [Rule, Rule];
  const [op, time, other] = isConstant(left)
    ? [mirrored[condition.op], right, left]
    : [condition.op, left, right];
  const bound = isConstant(other) && isTime(time) ? evaluateExpression(other) : undefined;
  if (typeof bound !== 'number') return undefined;
  const edge = bounded(op === '>=' || op === '<' ? Math.ceil(bound) : Math.floor(bound) + 1);
  return op === '>=' || op === '>' ? { from: edge, until: null } : { from: null, until: edge };
}
