import { activeUnits } from '../query/behaviour/active-units.js';
import { clippedTo, daysOf } from '../query/behaviour/days.js';
import { isCalendarGrain } from '../query/buckets.js';
import { call, column, type Expression, value } from '../query/expression.js';
import type { DaysNeed, DistinctNeed, Need, ScanNeed, TimesNeed } from '../query/need.js';
import type { Period } from '../query/period.js';
import { type Columns, type Relation, select, union } from '../query/relation.js';
import { numbered, rewriteAll, rewriter } from './fields.js';
import { isSame } from './reading.js';
import { wholeDays } from './whole-days.js';

export interface Shape {
  readonly fields: readonly Expression[];
  readonly unit: Expression;
  /** Whether it keeps every time, and not only the first and the days. */
  readonly times: boolean;
}

type UnitNeed = DistinctNeed | TimesNeed | DaysNeed;

export function isAboutUnits(need: Need): need is UnitNeed {
  if (need.kind === 'distinct') return need.grain === null || isCalendarGrain(need.grain);
  return need.kind === 'times' || need.kind === 'days';
}

export const keptBy = ({ fields }: Shape): Columns => numbered('field', fields);

/** The rows that meet the need's conditions and have a day in the period. Their other days are cleared. */
function picked(shape: Shape, need: UnitNeed, rows: Relation, period: Period): Relation | undefined {
  const rewrite = rewriter({ ...keptBy(shape), unit: shape.unit });
  const keys = rewriteAll({ ...need.keys, unit: need.unit }, rewrite);
  const conditions = rewriteAll(numbered('condition', need.where), rewrite);
  if (!keys || !conditions) return undefined;
  const { masks, where } = clippedTo(period, need.timeZone);
  const times = { first: column('first'), times: shape.times ? column('times') : call('noIntegers') };
  return select({
    from: rows,
    where: [...Object.values(conditions), ...where],
    columns: {
      ...keys,
      ...(need.kind === 'times' ? times : { span: column('span'), ...masks }),
    },
  });
}

function supplied(shape: Shape, need: UnitNeed, rows: Relation): Relation | undefined {
  if (need.kind === 'times') return picked(shape, need, rows, need.period);
  const days = wholeDays(need.period, need.timeZone);
  const whole = days && picked(shape, need, rows, days.whole);
  if (!whole) return undefined;
  const { store, time, timeZone, where, keys, unit } = need;
  const edges = days.edges.map((period) =>
    daysOf({ kind: 'days', store, time, timeZone, period, where, keys, unit }),
  );
  const all = edges.length > 0 ? union(whole, ...edges) : whole;
  return need.kind === 'days' ? all : activeUnits(all, Object.keys(keys), need);
}

/** Only which combinations there are, as a count of distinct users asks before it joins their profiles. */
function combinations(shape: Shape, need: ScanNeed, rows: Relation): Relation | undefined {
  const { store, time, timeZone, period, where, grain, totals } = need;
  if (grain !== null || Object.keys(totals).length > 0) return undefined;
  const keys = numbered('key', Object.values(need.keys));
  const from = supplied(
    shape,
    { kind: 'days', store, time, timeZone, period, where, keys, unit: shape.unit },
    rows,
  );
  const columns = Object.fromEntries(Object.keys(need.keys).map((name, at) => [name, column(`key${at}`)]));
  return from && select({ from, columns: { present: value(true), ...columns } });
}

export function supplyOf(shape: Shape, need: Need, rows: Relation): Relation | undefined {
  if (need.kind === 'scan') return combinations(shape, need, rows);
  const lacksTimes =
    need.kind === 'times' && !(isSame(need.unit, shape.unit) && (shape.times || need.onlyFirst));
  return isAboutUnits(need) && !lacksTimes ? supplied(shape, need, rows) : undefined;
}
