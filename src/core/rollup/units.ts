import { activeUnits } from '../query/behaviour/active-units.js';
import { allDays, clippedTo, daysIn, daysOf } from '../query/behaviour/days.js';
import { bucketOf, isCalendarGrain } from '../query/buckets.js';
import { call, column, type Expression, when } from '../query/expression.js';
import type { DaysNeed, DistinctNeed, Need, TimesNeed } from '../query/need.js';
import type { Period } from '../query/period.js';
import { type Columns, columnsNamed, type Relation, select, union } from '../query/relation.js';
import { fieldNames, fieldsOf, numbered, rewriteAll, rewriter, setOf, signatureOf } from './fields.js';
import type { Kind, Supply } from './kind.js';
import { wholeDays } from './whole-days.js';

interface Shape {
  readonly fields: readonly Expression[];
  readonly unit: Expression;
  /** Whether it keeps every time, and not only the first and the days. */
  readonly times: boolean;
}

type UnitNeed = DistinctNeed | TimesNeed | DaysNeed;

function isAboutUnits(need: Need): need is UnitNeed {
  if (need.kind === 'distinct') return need.grain === null || isCalendarGrain(need.grain);
  return need.kind === 'times' || need.kind === 'days';
}

const needsTimes = (need: UnitNeed): boolean => need.kind === 'times' && !need.onlyFirst;
const keptBy = ({ fields }: Shape): Columns => numbered('field', fields);
const groupsOf = (shape: Shape): Columns => columnsNamed([...Object.keys(keptBy(shape)), 'unit', 'span']);

/** The rows that meet the need's conditions and have a day in the period. Their other days are cleared. */
function picked(shape: Shape, need: UnitNeed, rows: Relation, period: Period): Relation | undefined {
  const rewrite = rewriter({ ...keptBy(shape), unit: shape.unit });
  const keys = rewriteAll(need.keys, rewrite);
  const conditions = rewriteAll(numbered('condition', need.where), rewrite);
  if (!keys || !conditions) return undefined;
  const { masks, where } = clippedTo(period, need.timeZone);
  const times = { first: column('first'), times: shape.times ? column('times') : call('noIntegers') };
  return select({
    from: rows,
    where: [...Object.values(conditions), ...where],
    columns: {
      ...keys,
      unit: column('unit'),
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

/**
 * A row for each unit, combination of fields and span of days, with the days on which it had rows and maybe their times.
 * Distinct units, funnels and cohorts then take one place in a hash table for each unit, instead of each event.
 */
export const units: Kind<Shape> = {
  name: 'units',
  partition: 'unit',

  propose(need: Need): Shape[] {
    if (!isAboutUnits(need)) return [];
    const fields = fieldsOf([...Object.values(need.keys), ...need.where]);
    const [time, unit] = [signatureOf(need.time), signatureOf(need.unit)];
    if (fields.some((field) => signatureOf(field) === time)) return [];
    const others = fields.filter((field) => signatureOf(field) !== unit);
    return [{ fields: others, unit: need.unit, times: needsTimes(need) }];
  },

  merge(one: Shape, other: Shape): Shape | undefined {
    if (signatureOf(one.unit) !== signatureOf(other.unit)) return undefined;
    return { fields: setOf(one.fields, other.fields), unit: one.unit, times: one.times || other.times };
  },

  describe({ fields, unit, times }: Shape): string {
    const by = fields.length > 0 ? `, by ${fieldNames(fields).join(', ')}` : '';
    return `${times ? 'Times' : 'Active days'} of each ${fieldNames([unit]).join(' or ')}${by}`;
  },

  inputs: (shape, { time, timeZone }): Columns => ({
    ...keptBy(shape),
    unit: shape.unit,
    at: call('milliseconds', time),
    bucket: bucketOf(time, 'day', timeZone),
  }),

  fold(shape: Shape, arrivals: Relation): Relation {
    const times = call('collect', when([call('has', column('unit'))], column('at')));
    return select({
      from: daysIn(arrivals, [...Object.keys(keptBy(shape)), 'unit', 'at']),
      groups: groupsOf(shape),
      columns: {
        ...allDays,
        first: call('min', column('at')),
        ...(shape.times && { times: call('sorted', times) }),
      },
    });
  },

  compact(shape: Shape, rows: Relation): Relation {
    const times = call('flatten', call('collect', column('times')));
    return select({
      from: rows,
      groups: groupsOf(shape),
      columns: {
        ...allDays,
        first: call('min', column('first')),
        ...(shape.times && { times: call('sorted', times) }),
      },
    });
  },

  /** Plain columns, such as the event's name, are what most queries filter on. */
  order(shape: Shape): string[] {
    const kept = Object.entries(keptBy(shape));
    const plain = kept.filter(([, field]) => field.kind === 'column').map(([name]) => name);
    return [...new Set([...plain, 'span', ...kept.map(([name]) => name)])];
  },

  /** Units come back, so rows grow about as the square root of the days. */
  estimate: (_, sampled, scale): number => sampled * Math.sqrt(scale),

  supply(shape: Shape, need: Need, rows: Relation): Supply | undefined {
    if (!isAboutUnits(need) || signatureOf(need.unit) !== signatureOf(shape.unit)) return undefined;
    const relation = needsTimes(need) && !shape.times ? undefined : supplied(shape, need, rows);
    return relation && { relation, effort: needsTimes(need) ? 20 : 10, readsAll: true };
  },
};
