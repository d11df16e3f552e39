import type { FieldType, Model } from '../dataset/model.js';
import type { Viewer } from '../dataset/viewer.js';
import type { Expression } from '../query/expression.js';
import type { Slice } from '../query/need.js';
import type { Period } from '../query/period.js';
import type { Relation } from '../query/relation.js';
import type { Formula, Named } from './stages.js';
import type { ResultColumn } from './table.js';

/** What a plan is made against. */
export interface World {
  readonly datasets: ReadonlyMap<string, Model>;
  readonly timeZone: string;
  readonly now: number;
  /** Null for a member of the team, who sees everything. */
  readonly viewer: Viewer | null;
  /**
   * For `variant["key"]`: one row for each unit that the experiment's result counts, with its `key`, its `variant` and
   * when it was first `exposed`. `unit` is the kind of unit. Undefined if there is no such experiment.
   */
  readonly enrolment: (experiment: string) => { unit: string; relation: Relation } | undefined;
}

/** A plan whose columns are named `c0`, `c1` and so on, in the order of `columns`. */
export interface Frame {
  readonly relation: Relation;
  readonly columns: readonly ResultColumn[];
}

/** A stage's input: a dataset's rows, or what earlier stages made of them. Each method gives new rows. */
export interface Rows {
  /** Undefined once the rows are no longer a dataset's own. */
  readonly model: Model | undefined;
  /** What `during` and conditions on the dataset's time have narrowed it to. Grouping keeps it. */
  readonly period: Period;
  /** The stored columns and named dimensions of a dataset, or the columns of a result. */
  readonly columns: readonly ResultColumn[];
  /** Throws a Refusal that points at the formula if it is wrong. It may be a measure. */
  typeOf(formula: Formula): FieldType;
  where(condition: Formula): Rows;
  /** Replaces the period. Only for a dataset's own rows. */
  during(period: Period): Rows;
  select(fields: readonly Named[]): Rows;
  group(by: readonly Named[], measures: readonly Named[]): Rows;
  sort(keys: readonly { formula: Formula; descending: boolean }[]): Rows;
  frame(): Frame;
  /** The key of each id and then each field, as `c0`, `c1` and so on. They may read joins. */
  values(ids: readonly Formula[], fields: readonly Formula[]): Relation;
  /**
   * The rows as a slice, and the same values as expressions over its store. Undefined if they need a join, or the store
   * has no position.
   */
  slice(
    ids: readonly Formula[],
    fields: readonly Formula[],
  ): { slice: Slice; values: Expression[] } | undefined;
}
