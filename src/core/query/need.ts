import type { Expression } from './expression.js';
import type { Grain, Period } from './period.js';
import type { Columns, Relation } from './relation.js';

/** Some of the rows of a store that only grows. Every expression here reads that store's own columns. */
export interface Slice {
  readonly store: {
    readonly id: string;
    readonly source: Relation;
    readonly scope: readonly Expression[];
    readonly position: Expression;
  };
  readonly time: Expression;
  readonly timeZone: string;
  readonly period: Period;
  /** All must hold. Row filters are among them. */
  readonly where: readonly Expression[];
}

/** A count without a value counts rows. */
export interface Total {
  readonly of: 'count' | 'sum' | 'min' | 'max';
  readonly value?: Expression;
}

/**
 * The `keys`, the `totals` and, with a grain, `bucket`. One combination of keys may come in any number of rows, whose
 * totals the reader adds up. So without totals, all that matters is which combinations there are.
 */
export interface ScanNeed extends Slice {
  readonly kind: 'scan';
  readonly grain: Grain | null;
  readonly keys: Columns;
  readonly totals: Readonly<Record<string, Total>>;
}

/**
 * One row for each combination of `keys` and, with a grain, `bucket` that the slice has. `units` is how many different
 * values of `unit` it has, not counting null. With neither keys nor a grain there is always one row.
 */
export interface DistinctNeed extends Slice {
  readonly kind: 'distinct';
  readonly grain: Grain | null;
  readonly keys: Columns;
  readonly unit: Expression;
}

/**
 * When each `unit` has rows with these `keys`, in milliseconds since 1970: at `first`, and at the sorted `times`, which
 * start with `first` or are null. A unit may come in any number of rows, and with times from outside the period.
 */
export interface TimesNeed extends Slice {
  readonly kind: 'times';
  readonly keys: Columns;
  readonly unit: Expression;
  /** Whether `first` is all that is read. */
  readonly onlyFirst: boolean;
}

/** On which days each `unit` has rows with these `keys`, as in `behaviour/days.ts`. A unit may come in any number of rows. */
export interface DaysNeed extends Slice {
  readonly kind: 'days';
  readonly keys: Columns;
  readonly unit: Expression;
}

/** What a plan wants of stored rows, as plain data, so that something faster than those rows can supply it. */
export type Need = ScanNeed | DistinctNeed | TimesNeed | DaysNeed;
