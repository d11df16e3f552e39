import { DAY_MS } from '../../metric/duration.js';
import { sum } from '../../stats/moments.js';
import { call, column, value } from '../expression.js';
import type { Dataset } from '../model.js';
import type { Question } from '../question.js';
import { select } from '../relation.js';
import { isBefore, isFrom } from './study.js';

/** The time of the newest row that names a unit, up to `asOf`. */
export function newestOf({ source, scope, time, unitKey }: Dataset, unit: string, asOf: Date): Question<Date | null> {
  return {
    plan: select({
      from: source,
      where: [...scope, isBefore(time, asOf), call('has', unitKey(unit))],
      columns: { newest: call('max', call('milliseconds', time)) },
    }),
    read: ([row]) => (row?.newest ? new Date(Number(row.newest)) : null),
  };
}

/** The distinct units of the last 1, 2, 3... days before `end`, as far back as there are rows and `mostDays`. */
export function reachOf({ source, scope, time, unitKey }: Dataset, unit: string, end: Date, mostDays: number): Question<number[]> {
  const age = call('divide', call('subtract', value(end.getTime()), call('milliseconds', time)), value(DAY_MS));
  const units = select({
    from: source,
    where: [
      ...scope,
      isFrom(time, new Date(end.getTime() - mostDays * DAY_MS)),
      isBefore(time, end),
      call('has', unitKey(unit)),
    ],
    groups: { unit: unitKey(unit) },
    columns: { youngest: call('min', age), oldest: call('max', age) },
  });
  return {
    plan: select({
      from: units,
      groups: { day: call('floor', column('youngest')) },
      columns: { units: call('count'), history: call('max', column('oldest')) },
    }),
    read: (rows) => {
      const length = Math.round(Math.max(0, ...rows.map(({ history }) => Number(history))));
      return Array.from({ length }, (_, last) =>
        sum(rows.filter(({ day }) => Number(day) <= last).map(({ units }) => Number(units))),
      );
    },
  };
}
