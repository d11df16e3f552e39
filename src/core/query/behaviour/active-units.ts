import { startOf } from '../buckets.js';
import { call, choice, column, type Expression, value } from '../expression.js';
import type { DistinctNeed } from '../need.js';
import type { Grain } from '../period.js';
import { columnsNamed, type Relation, select } from '../relation.js';
import { allDays, dateAt, daysIn, daysTouched, hasAny, MASK_DAYS, maskNames, SPAN_DAYS } from './days.js';

type Calendar = Pick<DistinctNeed, 'grain' | 'period' | 'timeZone'>;

const units = call('countDistinct', column('unit'));

/** Where in a span the runs of `length` days start that the period may touch. */
function startsOf(length: number, { period, timeZone }: Calendar): number[] {
  const [first, last] = daysTouched(period, timeZone);
  const isTouched = (start: number): boolean =>
    Math.ceil((first - start - length + 1) / SPAN_DAYS) <= Math.floor((last - start) / SPAN_DAYS);
  const starts = Array.from({ length: SPAN_DAYS / length }, (_, index) => index * length).filter(isTouched);
  return starts.length > 0 ? starts : [0];
}

/** No day or week crosses a mask, so each is one sum over the units. */
function byRuns(
  days: Relation,
  keys: readonly string[],
  length: number,
  starts: readonly number[],
): Relation {
  const active = (start: number): Expression => {
    const mask = column(maskNames[Math.floor(start / MASK_DAYS)]!);
    const bits = (2 ** length - 1) * 2 ** (start % MASK_DAYS);
    return call('sum', call('sign', call('bitAnd', mask, value(bits))));
  };
  const sums = select({
    from: select({ from: days, groups: columnsNamed([...keys, 'unit', 'span']), columns: allDays }),
    groups: { ...columnsNamed([...keys, 'span']), known: call('has', column('unit')) },
    columns: { counts: call('list', ...starts.map(active)) },
  });
  const counts = select({
    from: sums,
    columns: {
      ...columnsNamed([...keys, 'span', 'known']),
      place: call('items', call('list', ...starts.map(value))),
      count: call('items', column('counts')),
    },
  });
  return select({
    from: counts,
    where: [call('less', value(0), column('count'))],
    groups: { ...columnsNamed(keys), bucket: dateAt(column('span'), column('place')) },
    columns: { units: call('sum', choice([[column('known'), column('count')]], value(0))) },
  });
}

/** Each row meets the sets of days of the months, quarters or years in its span. */
function byCalendar(days: Relation, keys: readonly string[], grain: Grain): Relation {
  const date = dateAt(column('span'), column('place'));
  const places = select({
    from: select({ from: days, groups: columnsNamed(['span']), columns: {} }),
    columns: { span: column('span'), place: call('items', call('upTo', value(SPAN_DAYS))) },
  });
  const dates = select({ from: places, columns: { bucket: date, start: startOf(grain, date) } });
  const calendar = select({
    from: daysIn(dates, ['start']),
    groups: columnsNamed(['span', 'start']),
    columns: allDays,
  });
  const on = call('equals', column('span', 'active'), column('span', 'calendar'));
  return select({
    from: days,
    as: 'active',
    join: { type: 'inner', relation: calendar, as: 'calendar', on },
    where: [
      hasAny(maskNames.map((name) => call('bitAnd', column(name, 'active'), column(name, 'calendar')))),
    ],
    groups: { ...columnsNamed(keys), bucket: column('start') },
    columns: { units },
  });
}

/** The rows of a `DistinctNeed`, from those of a `DaysNeed`. The grain is a day or more. */
export function activeUnits(days: Relation, keys: readonly string[], calendar: Calendar): Relation {
  const { grain } = calendar;
  if (grain === null) return select({ from: days, groups: columnsNamed(keys), columns: { units } });
  if (grain !== 'day' && grain !== 'week') return byCalendar(days, keys, grain);
  const length = grain === 'day' ? 1 : 7;
  return byRuns(days, keys, length, startsOf(length, calendar));
}
