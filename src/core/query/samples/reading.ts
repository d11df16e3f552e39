import type { Goal } from '../../report/observations.js';
import { call, column, type Expression, value, when } from '../expression.js';
import { type Columns, columnsNamed, type Relation, select } from '../relation.js';

/** How a metric is read from a row that describes one unit. */
export interface Reading {
  readonly type: Goal['type'];
  /** A number, and 0 or 1 for a proportion. Null leaves the unit out of this metric. */
  readonly y: Expression;
  /** Set where `y` is never null, which spares the engine from checking. */
  readonly countsAll?: boolean;
  /** A ratio's denominator. Neither it nor a covariate is null where `y` is not. */
  readonly d?: Expression;
  readonly covariates: readonly Expression[];
  /** Caps `y` at this quantile of the values that are not 0, over all groups together. */
  readonly capLevel?: number;
  /** Whether the covariates measure the same as `y`, and share its cap. */
  readonly capsCovariates?: boolean;
  /** A quantile's level, from 0 to 1. */
  readonly level?: number;
  /** For a quantile of events: the list of the unit's values, null if it has none. `y` then only says who counts. */
  readonly items?: Expression;
}

/** The columns of a reading in `valuesOf`: Y, D if there is one, then the covariates. */
export function columnsOf({ d, covariates }: Reading, index: number): string[] {
  return [`y${index}`, ...(d ? [`d${index}`] : []), ...covariates.map((_, at) => `x${index}_${at}`)];
}

export const itemsColumn = (index: number): string => `items${index}`;
export const capColumn = (index: number): string => `cap${index}`;

function capsOf(units: Relation, readings: readonly Reading[]): Relation | undefined {
  const caps = readings.flatMap(({ y, capLevel }, index): [string, Expression][] => {
    if (capLevel === undefined) return [];
    const notZero = when([call('not', call('equals', y, value(0)))], call('toNumber', y));
    return [[capColumn(index), call('quantile', notZero, value(capLevel))]];
  });
  return caps.length > 0 ? select({ from: units, columns: Object.fromEntries(caps) }) : undefined;
}

function valueColumns(reading: Reading, index: number): Columns {
  const { y, d, covariates, capLevel, capsCovariates, items, countsAll } = reading;
  const cap = capLevel === undefined ? undefined : column(capColumn(index), 'caps');
  const capped = (number: Expression): Expression => (cap ? call('lesser', number, cap) : number);
  const counted = (each: Expression): Expression => when(countsAll ? [] : [call('has', y)], each);
  const values = [capped(y), ...(d ? [d] : []), ...covariates.map((x) => (capsCovariates ? capped(x) : x))];
  return {
    ...Object.fromEntries(
      columnsOf(reading, index).map((name, at) => [name, counted(call('toNumber', values[at]!))]),
    ),
    ...(cap && { [capColumn(index)]: cap }),
    ...(items && { [itemsColumn(index)]: counted(items) }),
  };
}

/** Each unit's `kept` columns and the values that the statistics see, with caps applied. It may read `units` twice. */
export function valuesOf(units: Relation, kept: readonly string[], readings: readonly Reading[]): Relation {
  const caps = capsOf(units, readings);
  return select({
    from: units,
    join: caps && { type: 'inner', relation: caps, as: 'caps', on: value(true) },
    columns: Object.assign(columnsNamed(kept), ...readings.map(valueColumns)) as Columns,
  });
}
