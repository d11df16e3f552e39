import type { Expression } from '../query/expression.js';
import type { Relation } from '../query/relation.js';
import type { DatasetDefinition } from './definition.js';

/** A `time` is an instant and a `date` a day of the calendar. `any` is JSON, whose type may differ from row to row. */
export const fieldTypes = ['boolean', 'number', 'text', 'time', 'date', 'any'] as const;

export type FieldType = (typeof fieldTypes)[number];

export interface StoredColumn {
  readonly type: FieldType;
  readonly sql: Expression;
  /** For an id: its 64-bit key, which joins and distinct counts use in place of the text. */
  readonly key?: Expression;
  /** Whether no two rows are sure to share a value. A join to any other column is taken to repeat rows. */
  readonly unique?: boolean;
  readonly description?: string;
}

/** Where rows are kept. */
export interface Store {
  /** The same for the same rows, such as `7/events`. */
  readonly id: string;
  readonly source: Relation;
  readonly scope: readonly Expression[];
  readonly columns: ReadonlyMap<string, StoredColumn>;
  /** A JSON object that holds the fields that are not columns. */
  readonly rest?: Expression;
  /** Differs between any two rows, and is never null. */
  readonly rowId: Expression;
  /** The order of arrival. Only a store whose rows are never changed has one. */
  readonly position?: Expression;
  /** For events: the keys of a user and of an anonymous id, which a row that has both links. */
  readonly identity?: { readonly user: Expression; readonly anonymous: Expression } | undefined;
}

/** A dataset, with all that it takes over from the one that it is made from. */
export interface Model extends Pick<DatasetDefinition, 'key' | 'dimensions' | 'measures' | 'joins'> {
  readonly store: Store;
  /** Its own key, then that of the dataset that it is made from, and so on. */
  readonly lineage: readonly string[];
  /** The conditions that its rows meet. */
  readonly filters: readonly string[];
  /** The conditions that hold for every viewer, and the fields that none can read. */
  readonly rowFilters: readonly string[];
  readonly masked: readonly string[];
  /** The field that says when a row happened. */
  readonly time: string | null;
  /** The field that holds each kind of unit's id. The first is whom funnels and cohorts follow. */
  readonly units: Readonly<Record<string, string>>;
}
