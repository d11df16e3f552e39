import type { Expression } from './expression.js';
import type { Relation } from './relation.js';

/** Rows that each tell of one unit at one time. Plans read stored data only through such a description. */
export interface Dataset {
  readonly source: Relation;
  /** Which of the source's rows belong to it. */
  readonly scope: readonly Expression[];
  readonly time: Expression;
  /** The order of arrival. */
  readonly position: Expression;
  /** What identifies a row's unit, for a kind of unit such as `userId`. Null where the row names none. */
  readonly unitKey: (unit: string) => Expression;
  /** The text of that id. A placeholder has one, though it has no key. */
  readonly unitId: (unit: string) => Expression;
}

/** Rows that may tell that an anonymous id is a user's. Both are keys. */
export interface Identity extends Pick<Dataset, 'source' | 'scope' | 'time' | 'position'> {
  readonly user: Expression;
  readonly anonymous: Expression;
}

export interface EventDataset extends Dataset {
  readonly name: Expression;
  /** As `name`, for one who looks for these. Page and screen calls have no name, and go by their type. */
  readonly nameAmong: (names: readonly string[]) => Expression;
  readonly fromServer: Expression;
  /** As `unitKey`, for the people within a larger unit. */
  readonly memberKey: (unit: string) => Expression;
  /** Whether it meets a condition in the expression language. */
  readonly meets: (filter: string) => Expression;
  /** Undefined where the units are not people, whatever they are called. */
  readonly identity: Pick<Identity, 'user' | 'anonymous'> | undefined;
  /** The placeholder, such as "undefined", that it gives as a user's or anonymous id, if any. */
  readonly placeholder: Expression;
  /** The text of a field such as `properties.amount`. */
  readonly field: (path: string) => Expression;
  /** The texts of several of its properties, as a list. */
  readonly fields: (paths: readonly string[]) => Expression;
}

/** One experiment's exposures. The run and the allocation are null where the sender named none. */
export interface ExposureDataset extends Dataset {
  readonly run: Expression;
  readonly allocation: Expression;
  readonly variant: Expression;
  /** Whether its sender may report exposures to this experiment. */
  readonly trusted: Expression;
  /** Whether it came from a crawler. Never null. */
  readonly bot: Expression;
  /** The text of an attribute, such as `plan`, as it was at this exposure. */
  readonly attribute: (name: string) => Expression;
}

/** What a metric wants of a dataset. `filter`, `oncePer` and the `values` are formulas over its fields. */
export interface MetricRowsRequest {
  readonly dataset: string;
  readonly filter?: string | undefined;
  readonly oncePer?: string | undefined;
  readonly serverOnly: boolean;
  readonly isUnreadable?: boolean;
  readonly values: readonly string[];
  /** The kinds of unit that are counted within a larger one. */
  readonly members: readonly string[];
}

/** The rows that meet such a request. They may change in any way, so they have no position. */
export interface MetricRows extends Omit<Dataset, 'position'>, Pick<EventDataset, 'memberKey'> {
  readonly amount: (value: string) => Expression;
  /** The texts of the currency, and of `oncePer`. */
  readonly currency: Expression;
  readonly id: Expression;
}
