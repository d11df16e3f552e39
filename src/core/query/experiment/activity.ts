import { call, choice, column, type Expression, is, isIn, value } from '../expression.js';
import { amountOf, type Measure, measureOf, usable } from '../measure.js';
import { type Columns, columnsNamed, type Relation, select } from '../relation.js';
import { type Study, whileLive } from './study.js';

/** Where a measure is in a row of `activityOf`. Measures of one event share its count. */
export interface Placed extends Measure {
  readonly key: string;
  /** The column that counts its events. */
  readonly count: string;
  /** The column of its value: its sum, or else its count. */
  readonly total: string;
  /** The column that counts the events that added to its value. */
  readonly added: string;
}

function eventNames({ metrics }: Study): string[] {
  return [...new Set(metrics.map((metric) => measureOf(metric).event))];
}

export function measuresOf(study: Study): Placed[] {
  return study.metrics.map((metric, index) => {
    const measure = { ...measureOf(metric), key: metric.key };
    const count = `count${eventNames(study).indexOf(measure.event)}`;
    return measure.sum === undefined
      ? { ...measure, count, total: count, added: count }
      : { ...measure, count, total: `sum${index}`, added: `added${index}` };
  });
}

/**
 * Scans the events once. Gives a row for each `unit` with an event since its first exposure, with its `cell` and the
 * columns of `measuresOf`. `split` divides those rows further by the events' time.
 */
export function activityOf(
  study: Study,
  enrolment: Relation,
  split: (time: Expression) => Columns = () => ({}),
): Relation {
  const { run, events } = study;
  const names = eventNames(study);
  const measures = measuresOf(study);
  const amounts: Record<string, Expression> = {};
  const aggregates: Record<string, Expression> = {};
  for (const { event, sum, count, total, added } of measures) {
    aggregates[count] = call('count', choice([[is(column('place'), names.indexOf(event)), value(true)]]));
    if (sum === undefined) continue;
    amounts[total] = choice([[is(events.name, event), amountOf(events, sum)]]);
    aggregates[total] = call('sum', usable(column(total)));
    aggregates[added] = call('count', usable(column(total)));
  }
  // Amounts are read after the join, so that no JSON is parsed for an event that does not count.
  const counted = select({
    from: events.source,
    join: {
      type: 'inner',
      relation: enrolment,
      as: 'enrolled',
      on: call(
        'and',
        call('equals', events.unitKey(run.unit), column('unit', 'enrolled')),
        call('atLeast', events.time, column('exposed', 'enrolled')),
        call('has', column('cell', 'enrolled')),
      ),
    },
    where: [...events.scope, isIn(events.name, names), ...whileLive(run, events.time)],
    columns: {
      ...columnsNamed(['unit', 'cell'], 'enrolled'),
      at: events.time,
      place: choice(names.map((name, place) => [is(events.name, name), value(place)])),
      ...amounts,
    },
  });
  return select({
    from: counted,
    groups: { ...columnsNamed(['unit', 'cell']), ...split(column('at')) },
    columns: aggregates,
  });
}
