import { type Metric, termsOf } from '../metric/definition.js';
import type { Goal } from '../report/observations.js';
import { call, choice, type Expression, value } from './expression.js';
import type { EventDataset } from './model.js';

/** What a metric needs from each unit's events of one name. A proportion asks only whether there were any. */
export interface Measure {
  readonly type: Goal['type'];
  readonly event: string;
  /** The field to add up. Without one, the events are counted. */
  readonly sum?: string;
}

export function measureOf(metric: Metric): Measure {
  const { event } = termsOf(metric)[0]!;
  switch (metric.kind) {
    case 'conversion':
      return { type: 'proportion', event };
    default:
      return { type: 'mean', event };
    case 'sum':
      return { type: 'mean', event, sum: metric.value };
  }
}

/** Below this, the cubes of sums and the squares of variances stay finite. */
const largestAmount = 1e50;

/** The number in a field that holds a number or numeric text. */
export function amountOf(events: EventDataset, field: string): Expression {
  return call('toNumber', events.field(field));
}

/** Null in place of NaN, an infinity or a number that would overflow. */
export function usable(amount: Expression): Expression {
  return choice([[call('less', call('abs', amount), value(largestAmount)), amount]]);
}
