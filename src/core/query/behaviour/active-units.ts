import { DateTime } from 'luxon';
import { startOf } from '../buckets.js';
import { call, choice, column, type Expression, value } from '../expression.js';
import type { DistinctNeed } from '../need.js';
import type { Grain, Period } from '../period.js';
import { columnsNamed, type Relation, select } from '../relation.js';
import {
  allDays,
  clippedTo,
  dateAt,
  daysIn,
  daysTouched,
  hasAny,
  MASK_DAYS,
  maskNames,
  SPAN_DAYS,
} from './days.js';

type Calendar = Pick<DistinctNeed, 'grain' | 'period' | 'timeZone'>;

const MOST_LISTED = 26;

const units = call('countDistinct', column('unit'));

/** Where in a span the runs of `length` days start that the period may touch. */
function startsOf(length: number, { period, timeZone }: Calendar): number[] {
  const [first, last] = daysTouched(period, timeZone);
  const isTouched = (start: number): boolean =>
    Math.ceil((first - start - length + 1) / SPAN_DAYS) <= Math.floor((last - start) / SPAN_DAYS);
  const starts = Array.from({ length: SPAN_DAYS / length }, (_, index) => index * length).filter(isTouched);
  return starts.length > 0 ? starts : [0];
}

/** A bucket's date, and the aggregate that counts the units with a day in it. */
interface Tally {
  readonly date: Expression;
  readonly count: Expression;
}

/** `perUnit` has one row for each unit and combination of `groups`, which are the keys and whatever the dates read. */
function tallied(
  perUnit: Relation,
  keys: readonly string[],
  groups: readonly string[],
  tallies: readonly Tally[],
): Relation {
  const sums = select({
    from: perUnit,
    groups: { ...columnsNamed(groups), known: call('has', column('unit')) },
    columns: { counts: call('list', ...tallies.map(({ count }) => count)) },
  });
  const counts = select({
    from: sums,
    columns: {
      ...columnsNamed([...keys, 'known']),
      bucket: call('items', call('list', ...tallies.map(({ date }) => date))),
      count: call('items', column('counts')),
    },
  });
  return select({
    from: counts,
    where: [call('less', value(0), column('count'))],
    groups: columnsNamed([...keys, 'bucket']),
    columns: { units: call('sum', choice([[column('known'), column('count')]], value(0))) },
  });
}

/** No day or week crosses a mask, so each is one sum over the units. */
function byRuns(days: Relation, keys: readonly string[], length: number, calendar: Calendar): Relation {
  const tallies = startsOf(length, calendar).map((start): Tally => {
    const bits = value((2 ** length - 1) * 2 ** (start % MASK_DAYS));
    const found = call('bitAnd', column(maskNames[Math.floor(start / MASK_DAYS)]!), bits);
    return {
      date: dateAt(column('span'), value(start)),
      count: length === 1 ? call('divide', call('sum', found), bits) : call('sum', call('sign', found)),
    };
  });
  const perUnit = select({ from: days, groups: columnsNamed([...keys, 'unit', 'span']), columns: allDays });
  return tallied(perUnit, keys, [...keys, 'span'], tallies);
}

/** The local dates of each bucket that the period touches, as times in UTC. Undefined if it is open, empty or long. */
function bucketsIn({ period: { from, until }, timeZone }: Calendar, grain: Grain): Period[] | undefined {
  if (from === null || until === null) return undefined;
  const local = (time: number): DateTime =>
    DateTime.fromMillis(time, { zone: timeZone }).setZone('UTC', { keepLocalTime: true });
  const buckets: Period[] = [];
  for (
    let start = local(from).startOf(grain);
    start <= local(until - 1);
    start = start.plus({ [grain]: 1 })
  ) {
    if (buckets.push({ from: start.toMillis(), until: start.endOf(grain).toMillis() + 1 }) > MOST_LISTED)
      return undefined;
  }
  return buckets.length > 0 ? buckets : undefined;
}

function byListed(days: Relation, keys: readonly string[], buckets: readonly Period[]): Relation {
  const seen = buckets.map((bucket, at): [string, Expression] => [
    `seen${at}`,
    call('max', call('toInteger', call('and', ...clippedTo(bucket, 'UTC').where))),
  ]);
  const perUnit = select({
    from: days,
    groups: columnsNamed([...keys, 'unit']),
    columns: Object.fromEntries(seen),
  });
  const tallies = buckets.map(({ from }, at) => ({
    date: value(new Date(from!)),
    count: call('sum', column(`seen${at}`)),
  }));
  return tallied(perUnit, keys, keys, tallies);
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
  if (grain === 'day' || grain === 'week') return byRuns(days, keys, grain === 'day' ? 1 : 7, calendar);
  const buckets = bucketsIn(calendar, grain);
  return buckets ? byListed(days, keys, buckets) : byCalendar(days, keys, grain);
}
