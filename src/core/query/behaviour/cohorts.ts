import { DateTime } from 'luxon';
import { DAY_MS } from '../../metric/duration.js';
import { bucketOf } from '../buckets.js';
import { call, column, type Expression, is, value } from '../expression.js';
import type { Period } from '../period.js';
import { columnsNamed, type Relation, select, shared } from '../relation.js';
import { activeUnits } from './active-units.js';
import { maskNames } from './days.js';
import { entriesOf } from './times.js';

export const cohortGrains = ['day', 'week', 'month'] as const;

export interface Cohorts {
  /** The rows of a `TimesNeed`, with the keys. */
  readonly starts: Relation;
  /** The rows of a `DaysNeed`. */
  readonly returns: Relation;
  readonly keys: readonly string[];
  readonly grain: (typeof cohortGrains)[number];
  readonly periods: number;
  readonly period: Period;
  readonly timeZone: string;
  readonly now: number;
}

function periodsLater(date: Expression, count: Expression, grain: Cohorts['grain']): Expression {
  if (grain === 'month') return call('monthsLater', date, count);
  return call('later', date, call('multiply', count, value(grain === 'week' ? 7 * DAY_MS : DAY_MS)));
}

function lastDate({ period, now, timeZone }: Cohorts): Date {
  const last = DateTime.fromMillis(Math.min(now, (period.until ?? Infinity) - 1), { zone: timeZone });
  return new Date(last.toISODate()!);
}

/** A row for each combination of the keys, `cohort` and `period` that has begun: the cohort's `size`, and the `units` that returned. */
export function cohortsOf(cohorts: Cohorts): Relation {
  const { starts, returns, keys, grain, periods, period, timeZone } = cohorts;
  const groups = [...keys, 'cohort'];
  const members = shared(
    'members',
    select({
      from: entriesOf(starts, keys, period),
      columns: {
        ...columnsNamed([...keys, 'unit']),
        cohort: bucketOf(call('instant', column('reached')), grain, timeZone),
      },
    }),
  );
  const sameUnit = call('equals', column('unit', 'active'), column('unit', 'member'));
  const days = select({
    from: returns,
    as: 'active',
    join: { type: 'inner', relation: members, as: 'member', on: sameUnit },
    columns: { ...columnsNamed([...groups, 'unit'], 'member'), ...columnsNamed(['span', ...maskNames]) },
  });
  const cells = select({
    from: select({ from: members, groups: columnsNamed(groups), columns: { size: call('count') } }),
    columns: { ...columnsNamed([...groups, 'size']), period: call('items', call('upTo', value(periods))) },
  });
  const start = periodsLater(column('cohort', 'cell'), column('period'), grain);
  const sameCell = call(
    'and',
    ...groups.map((name) => call('same', column(name, 'cell'), column(name, 'returned'))),
    call('equals', start, column('bucket')),
  );
  return select({
    from: cells,
    as: 'cell',
    join: { type: 'left', relation: activeUnits(days, groups, cohorts), as: 'returned', on: sameCell },
    where: [call('or', is(column('period'), 0), call('atLeast', value(lastDate(cohorts)), start))],
    columns: {
      ...columnsNamed([...groups, 'period', 'size'], 'cell'),
      units: call('coalesce', column('units'), value(0)),
    },
  });
}
