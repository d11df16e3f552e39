import { DateTime, type DurationLikeObject } from 'luxon';
import { z } from 'zod';
import type { Bench } from '../operator.js';
import type { Rows } from '../rows.js';
import type { Call } from '../stages.js';
import { faultAt } from '../syntax.js';
import { constantOf } from './arguments.js';

/** Its length in the largest unit of the calendar that both of its ends begin. */
function lengthOf(start: DateTime, end: DateTime): DurationLikeObject {
  const unit = (['month', 'day'] as const).find((each) =>
    [start, end].every((time) => +time.startOf(each) === +time),
  );
  return unit ? { [unit]: Math.round(end.diff(start, unit).get(unit)) } : { milliseconds: +end - +start };
}

function shown(time: DateTime): string {
  return time.toFormat(+time.startOf('day') === +time ? 'yyyy-MM-dd' : 'yyyy-MM-dd HH:mm');
}

/**
 * The same rows in the earlier period that the option `to` names, and how much earlier that is. If the input's period
 * is not over, the earlier one is cut off as far in, or every morning would look like a fall.
 */
export function earlierRows(
  input: Rows,
  call: Call,
  bench: Bench,
): { rows: Rows; shift: DurationLikeObject } {
  const to = constantOf(
    call.options.to,
    z.enum(['previous', 'week', 'year']).default('previous'),
    'Compare to "previous", "week" or "year".',
  );
  const { from, until } = input.period;
  if (!input.model || from === null) {
    const advice = input.model
      ? 'Put "during last 7 days" before it.'
      : 'Put it before any grouping or other operator.';
    throw faultAt(call, 'no-period', `${call.name} needs a dataset's rows in a period. ${advice}`);
  }
  const at = (time: number): DateTime => DateTime.fromMillis(time, { zone: bench.world.timeZone });
  const now = at(bench.world.now).plus({ minutes: 1 }).startOf('minute');
  const [start, end] = [at(from), until === null ? now.plus({ days: 1 }).startOf('day') : at(until)];
  const shift = { previous: lengthOf(start, end), week: { weeks: 1 }, year: { years: 1 } }[to];
  const isOver = end <= now || start >= now;
  const [first, last] = [start.minus(shift), (isOver ? end : now).minus(shift)];
  const cut = isOver ? '' : ', which is as far as the later period has come';
  bench.notice(`"Before" runs from ${shown(first)} up to ${shown(last)}${cut}.`);
  return { rows: input.during({ from: +first, until: +last }), shift };
}
