import { call, column, type Expression, value } from '../query/expression.js';
import type { Need } from '../query/need.js';
import { type Columns, columnsNamed, type Relation, select, type Table, union } from '../query/relation.js';
import { between, extracted } from './arrivals.js';
import type { Kind, Origin } from './kind.js';

/** What a roll-up keeps, and of which rows. */
export interface Design {
  readonly origin: Origin;
  readonly kind: Kind;
  readonly shape: unknown;
}

export interface Sized extends Design {
  readonly rows: number;
  /** How many of the store's rows it stands for. */
  readonly covered: number;
}

/**
 * A roll-up at one moment. Its table is only ever appended to, and each row's `batch` is the position that its fold
 * reached, so this goes on describing the same rows while later arrivals are folded in.
 */
export interface Rollup extends Sized {
  readonly id: string;
  readonly table: Table;
  readonly position: number;
  /** What queries took from raw rows before it was built, over what the model gives. */
  readonly pace: number;
}

const originKeys = new WeakMap<Origin, string>();

/** The same for needs and roll-ups of the same rows on the same clock. */
export function originKey(origin: Origin): string {
  const { store, time, timeZone } = origin;
  const key =
    originKeys.get(origin) ??
    JSON.stringify([store.id, store.source, store.scope, store.position, time, timeZone]);
  originKeys.set(origin, key);
  return key;
}

export function originOf({ store, time, timeZone }: Need): Origin {
  const { id, source, scope, position } = store;
  return { store: { id, source, scope, position }, time, timeZone };
}

export function inputsOf({ kind, shape, origin }: Design): Columns {
  return kind.inputs(shape, origin);
}

/** The fold of the raw rows that arrived after a position. */
export function foldAfter(design: Design, position: number): Relation {
  const { kind, shape, origin } = design;
  return kind.fold(shape, extracted(origin, between(origin.store.position, position), inputsOf(design)));
}

export function columnsOf(relation: Relation): string[] {
  if (relation.kind === 'select') return Object.keys({ ...relation.groups, ...relation.columns });
  if (relation.kind === 'union') return [...new Set(relation.parts.flatMap(columnsOf))];
  throw new Error('A fold must be a select or a union.');
}

export function storedRows(rollup: Rollup, where: readonly Expression[] = []): Relation {
  return select({
    from: rollup.table,
    where: [call('atLeast', value(rollup.position), column('batch')), ...where],
    columns: columnsNamed(columnsOf(foldAfter(rollup, 0))),
  });
}

const currents = new WeakMap<Rollup, Relation>();

/** Its stored rows, and the fold of every later arrival. */
export function currentRows(rollup: Rollup): Relation {
  if (!currents.has(rollup))
    currents.set(rollup, union(storedRows(rollup), foldAfter(rollup, rollup.position)));
  return currents.get(rollup)!;
}
