import { allDays, daysIn, maskNames } from '../query/behaviour/days.js';
import { bucketOf } from '../query/buckets.js';
import { call, column, type Expression, lacks, value, when } from '../query/expression.js';
import type { Need } from '../query/need.js';
import { type Columns, columnsNamed, type Relation, select } from '../query/relation.js';
import { operandsOf } from '../query/rewrite.js';
import { fieldNames, fieldsOf, setOf } from './fields.js';
import type { Kind, Supply } from './kind.js';
import { isSame } from './reading.js';
import { isAboutUnits, keptBy, type Shape, supplyOf } from './unit-supply.js';

const groupsOf = (shape: Shape): Columns => columnsNamed([...Object.keys(keptBy(shape)), 'unit', 'span']);

/** A unit that is counted only under a condition is kept whole, so that the condition's constants do not matter. */
function wholeUnitOf(unit: Expression): Expression {
  const isConditional =
    unit.kind === 'choice' && unit.branches.length === 1 && isSame(unit.otherwise, value(null));
  return isConditional ? unit.branches[0]![1] : unit;
}

/**
 * A row for each unit, combination of fields and span of days, with the days on which it had rows and maybe their times.
 * Distinct units, funnels and cohorts then take one place in a hash table for each unit, instead of each event.
 */
export const unitsKind: Kind<Shape> = {
  name: 'units',
  partition: 'unit',

  propose(need: Need): Shape[] {
    if (!isAboutUnits(need)) return [];
    const unit = need.kind === 'distinct' ? wholeUnitOf(need.unit) : need.unit;
    const conditions = unit === need.unit ? [] : operandsOf(need.unit).filter((part) => part !== unit);
    const fields = fieldsOf([...Object.values(need.keys), ...need.where, ...conditions]);
    if (fields.some((field) => isSame(field, need.time))) return [];
    return [
      {
        fields: fields.filter((field) => !isSame(field, unit)),
        unit,
        times: need.kind === 'times' && !need.onlyFirst,
      },
    ];
  },

  merge(one: Shape, other: Shape): Shape | undefined {
    if (!isSame(one.unit, other.unit)) return undefined;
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

  /** Few of a batch's events share a row, so those whose times are kept are only put together by `compact`. */
  fold(shape: Shape, arrivals: Relation): Relation {
    const from = daysIn(arrivals, [...Object.keys(keptBy(shape)), 'unit', 'at']);
    const groups = groupsOf(shape);
    if (!shape.times)
      return select({ from, groups, columns: { ...allDays, first: call('min', column('at')) } });
    const own = { ...columnsNamed(maskNames), first: column('at'), times: call('noIntegers') };
    return select({ from, columns: { ...groups, ...own } });
  },

  compact(shape: Shape, rows: Relation): Relation {
    const [first, times] = [column('first'), column('times')];
    const lone = call('collect', when([lacks(times), call('has', column('unit'))], first));
    const all = call('sorted', call('concat', lone, call('flatten', call('collect', times))));
    const isSeveral = call(
      'or',
      call('less', value(1), call('count')),
      call('less', value(0), call('count', times)),
    );
    return select({
      from: rows,
      groups: groupsOf(shape),
      columns: {
        ...allDays,
        first: call('min', first),
        ...(shape.times && { times: when([isSeveral], all) }),
      },
    });
  },

  /** Most queries filter on plain columns, such as the event's name. A unit's rows are quicker to join side by side. */
  order(shape: Shape): string[] {
    const plain = Object.entries(keptBy(shape)).filter(([, field]) => field.kind === 'column');
    return [...plain.map(([name]) => name), 'span', 'unit'];
  },

  supply(shape: Shape, need: Need, rows: Relation): Supply | undefined {
    const relation = supplyOf(shape, need, rows);
    return relation && { relation, effort: need.kind === 'times' ? 20 : 10, readsAll: true };
  },
};
