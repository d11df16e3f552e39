import { column, type Expression } from './expression.js';

export type Columns = Readonly<Record<string, Expression>>;

/**
 * Its columns are read as `column(name, as)`. A left join keeps the rows that it has no match for. A semi join only keeps the rows that have a match, and an anti join those that have none.
 */
export interface Join {
  readonly type: 'inner' | 'left' | 'semi' | 'anti';
  readonly relation: Relation;
  readonly as: string;
  readonly on: Expression;
}

export interface Sorting {
  readonly by: Expression;
  readonly descending: boolean;
}

export interface Select {
  readonly kind: 'select';
  readonly from: Relation;
  readonly as?: string;
  readonly join?: Join;
  readonly where?: readonly Expression[];
  /** Come first in the output, ahead of `columns`, which are then aggregates. */
  readonly groups?: Columns;
  readonly columns: Columns;
  /** Missing values come last. */
  readonly order?: readonly Sorting[];
  readonly limit?: number | undefined;
}

export interface Table {
  readonly kind: 'table';
  readonly name: string;
  readonly catalog?: string;
}

/** A plan is a tree of these. It knows nothing of metrics, nor of any engine. */
export type Relation =
  | Select
  | Table
  | { readonly kind: 'single' }
  /** See `supply.ts`. */
  | { readonly kind: 'need'; readonly need: { readonly kind: string }; readonly raw: Relation }
  | { readonly kind: 'union'; readonly parts: readonly Relation[] }
  | { readonly kind: 'shared'; readonly name: string; readonly relation: Relation };

/** One row, to select constants from. */
export const single: Relation = { kind: 'single' };

export function table(name: string): Relation {
  return { kind: 'table', name };
}

export function select(clauses: Omit<Select, 'kind'>): Relation {
  return { kind: 'select', ...clauses };
}

/** All the parts' rows, matched by column name. A column that a part lacks is null there. */
export function union(...parts: Relation[]): Relation {
  return { kind: 'union', parts };
}

/** Computed once, however often the plan reads it. */
export function shared(name: string, relation: Relation): Relation {
  return { kind: 'shared', name, relation };
}

function isCheap(relation: Relation): boolean {
  if (relation.kind !== 'select') return relation.kind !== 'union' && relation.kind !== 'need';
  return !relation.join && !relation.groups && !relation.order && isCheap(relation.from);
}

/** For a relation that a plan reads several times: shared, unless it only picks from rows that are at hand. */
export function reread(name: string, relation: Relation): Relation {
  return isCheap(relation) ? relation : shared(name, relation);
}

export function columnsNamed(names: readonly string[], of?: string): Columns {
  return Object.fromEntries(names.map((name) => [name, column(name, of)]));
}

/** The clauses that keep the rows with the most in the output `by`. The other outputs break ties. */
export function top(limit: number, by: string, ...ties: string[]): Pick<Select, 'order' | 'limit'> {
  return { order: [by, ...ties].map((name) => ({ by: column(name), descending: name === by })), limit };
}
