import { DAY_MS } from '../../metric/duration.js';
import { sum } from '../../stats/moments.js';
import { call, column, value } from '../expression.js';
import type { Dataset } from '../model.js';
import type { Question } from '../question.js';
import { columnsNamed, select, shared, union } from '../relation.js';
import { isBefore, isFrom } from './study.js';

/** A day with less than this share of the last week's daily units is from before the traffic was there. */
const THIN = 0.3;

/** The time of the newest row that names a unit, up to `asOf`. */
export function newestOf(
  { source, scope, time, unitKey }: Dataset,
  unit: string,
  asOf: Date,
): Question<Date | null> {
  return {
    plan: select({
      from: source,
      where: [...scope, isBefore(time, asOf), call('has', unitKey(unit))],
      columns: { newest: call('max', call('milliseconds', time)) },
    }),
    read: ([row]) => (row?.newest ? new Date(Number(row.newest)) : null),
  };
}

/**
 * The distinct units of the last 1, 2, 3... days before `end`, up to `mostDays`. It leaves out the thin days that a
 * history may begin with, such as a developer's trials, which would pass for a population that has stopped growing.
 */
export function reachOf(
  { source, scope, time, unitKey }: Dataset,
  unit: string,
  end: Date,
  mostDays: number,
): Question<number[]> {
  const age = call(
    'divide',
    call('subtract', value(end.getTime()), call('milliseconds', time)),
    value(DAY_MS),
  );
  const visits = shared(
    'visits',
    select({
      from: source,
      where: [
        ...scope,
        isFrom(time, new Date(end.getTime() - mostDays * DAY_MS)),
        isBefore(time, end),
        call('has', unitKey(unit)),
      ],
      groups: { unit: unitKey(unit), day: call('floor', age) },
      columns: { oldest: call('max', age) },
    }),
  );
  const lastSeen = select({
    from: visits,
    groups: columnsNamed(['unit']),
    columns: { day: call('min', column('day')) },
  });
  const groups = columnsNamed(['day']);
  return {
    plan: union(
      select({
        from: visits,
        groups,
        columns: { active: call('count'), oldest: call('max', column('oldest')) },
      }),
      select({ from: lastSeen, groups, columns: { units: call('count') } }),
    ),
    read: (rows) => {
      const total = (name: string, days: number): number =>
        sum(rows.filter(({ day }) => Number(day) < days).map((row) => Number(row[name])));
      const busy = rows.filter(({ active }) => Number(active) >= (THIN * total('active', 7)) / 7);
      const length = Math.round(Math.max(0, ...busy.map(({ oldest }) => Number(oldest))));
      return Array.from({ length }, (_, last) => total('units', last + 1));
    },
  };
}
