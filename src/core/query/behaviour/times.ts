import { call, choice, column, type Expression, value } from '../expression.js';
import type { ScanNeed, TimesNeed } from '../need.js';
import type { Period } from '../period.js';
import { columnsNamed, type Relation, select } from '../relation.js';
import { needing, scanOf } from '../supply.js';

/** The rows of a `TimesNeed`, from rows that each have one `time`. */
export function timesIn(rows: Relation, kept: readonly string[]): Relation {
  return select({
    from: rows,
    columns: {
      ...columnsNamed(kept),
      first: call('milliseconds', column('time')),
      times: call('noIntegers'),
    },
  });
}

export function timesOf({ unit, ...need }: TimesNeed): Relation {
  const { store, time, timeZone, period, where } = need;
  const keys = { ...need.keys, unit, time };
  const scan: ScanNeed = {
    kind: 'scan',
    store,
    time,
    timeZone,
    period,
    where,
    grain: null,
    keys,
    totals: {},
  };
  return timesIn(needing(scan, scanOf(scan)), [...Object.keys(need.keys), 'unit']);
}

/** A row's first time at or after the bound. */
export function timeFrom(bound: Expression): Expression {
  const first = column('first');
  return choice([[call('atLeast', first, bound), first]], call('firstFrom', column('times'), bound));
}

/** For each `unit`, its first time in the period as `reached`, and the keys that it had then. The least win a tie. */
export function entriesOf(times: Relation, keys: readonly string[], { from, until }: Period): Relation {
  const at = column('at');
  const rows = select({
    from: times,
    where: [call('has', column('unit'))],
    columns: {
      ...columnsNamed([...keys, 'unit']),
      at: from === null ? column('first') : timeFrom(value(from)),
    },
  });
  const earliest = keys.map((key, index): [string, Expression] => [
    key,
    call('earliest', column(key), at, ...keys.slice(0, index).map((earlier) => column(earlier))),
  ]);
  const reached = column('reached');
  return select({
    from: select({
      from: rows,
      groups: columnsNamed(['unit']),
      columns: { reached: call('min', at), ...Object.fromEntries(earliest) },
    }),
    where: [until === null ? call('has', reached) : call('less', reached, value(until))],
    columns: columnsNamed([...keys, 'unit', 'reached']),
  });
}
