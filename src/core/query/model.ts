import type { Expression } from './expression.js';
import type { Relation } from './relation.js';

/** Rows that each tell of one unit at one time. Plans read stored data only through such a description. */
export interface Dataset {
  readonly source: Relation;
  /** Which of the source's rows belong to it. */
  readonly scope: readonly Expression[];
  readonly time: Expression;
  /** What identifies a row's unit, for a kind of unit such as `userId`. Null where the row names none. */
  readonly unitKey: (unit: string) => Expression;
}

export interface EventDataset extends Dataset {
  readonly name: Expression;
  /** The text of a field such as `properties.amount`. */
  readonly field: (path: string) => Expression;
}

/** One experiment's exposures. The run and the allocation are null where the sender named none. */
export interface ExposureDataset extends Dataset {
  readonly run: Expression;
  readonly allocation: Expression;
  readonly variant: Expression;
  /** Whether its sender may report exposures to this experiment. */
  readonly trusted: Expression;
}
