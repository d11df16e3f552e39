import type { Metric } from '../../metric/definition.js';
import { type Branch, call, choice, column, type Expression, is, isIn, value } from '../expression.js';
import { amountOf, type Measure, measureOf, usable } from '../measure.js';
import { type Columns, columnsNamed, type Relation, select } from '../relation.js';
import { type Study, whileLive } from './study.js';

export const eventCount = 'events';

/**
 * Where each metric is among the rows of `activityOf`. Those are one a unit and event name, and different events
 * share the columns of sums. Narrow rows keep the cost of an event the same however many metrics there are.
 */
export class Layout {
  readonly events: string[];
  /** The columns that hold sums. */
  readonly sums: string[];
  private readonly measures: Measure[];

  constructor(metrics: readonly Metric[]) {
    this.measures = metrics.map(measureOf);
    this.events = [...new Set(this.measures.map(({ event }) => event))];
    this.sums = [...new Set(this.measures.map((measure) => this.columnOf(measure)))].filter(
      (name) => name !== eventCount,
    );
  }

  columnOf({ event, sum }: Measure): string {
    if (sum === undefined) return eventCount;
    const fields = new Set(
      this.measures.flatMap((other) => (other.event === event ? (other.sum ?? []) : [])),
    );
    return `sum${[...fields].indexOf(sum)}`;
  }

  /** The field that each event adds to a column of sums. */
  fieldsOf(name: string): Map<string, string> {
    const sharing = this.measures.filter((measure) => this.columnOf(measure) === name);
    return new Map(sharing.map(({ event, sum = '' }) => [event, sum]));
  }
}

export function addedCount(sum: string): string {
  return `${sum}_added`;
}

/**
 * Scans the events once. Gives a row for each `unit` and `event` (its place in the layout) since the unit's first
 * exposure, with its `cell`, the number of events, their sums, and how many events added to each sum.
 * `split` divides those rows further by the events' time.
 */
export function activityOf(
  { run, events }: Study,
  layout: Layout,
  enrolment: Relation,
  split: (time: Expression) => Columns = () => ({}),
): Relation {
  const eachSum = (entry: (name: string) => [string, Expression]): Columns =>
    Object.fromEntries(layout.sums.map(entry));
  const amounts = (name: string): Branch[] =>
    [...layout.fieldsOf(name)].map(([event, field]) => [is(events.name, event), amountOf(events, field)]);
  const scanned = select({
    from: events.source,
    where: [...events.scope, isIn(events.name, layout.events), ...whileLive(run, events.time)],
    columns: {
      actor: events.unitKey(run.unit),
      at: events.time,
      event: choice(layout.events.map((event, place) => [is(events.name, event), value(place)])),
      ...eachSum((name) => [name, choice(amounts(name))]),
    },
  });
  return select({
    from: scanned,
    join: {
      type: 'inner',
      relation: enrolment,
      as: 'enrolled',
      on: call(
        'and',
        call('equals', column('actor'), column('unit')),
        call('atLeast', column('at'), column('exposed')),
        call('has', column('cell')),
      ),
    },
    groups: { ...columnsNamed(['unit', 'cell', 'event']), ...split(column('at')) },
    columns: {
      [eventCount]: call('count'),
      ...eachSum((name) => [name, call('sum', usable(column(name)))]),
      ...eachSum((name) => [addedCount(name), call('count', usable(column(name)))]),
    },
  });
}
