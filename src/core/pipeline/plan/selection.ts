import { within } from '../../query/buckets.js';
import type { Expression } from '../../query/expression.js';
import type { ScanNeed, Slice } from '../../query/need.js';
import type { Grain, Period } from '../../query/period.js';
import { needing, scanOf } from '../../query/supply.js';
import { limitsOf } from './access.js';
import { type Field, instantOf } from './field.js';
import { type Reader, storedReader } from './joins.js';
import { asStored, type Planning, type Source } from './source.js';

/** Some of a source's rows. */
export interface Selection {
  readonly planning: Planning;
  readonly root: Source;
  /** The root's own field by which the period narrows them. */
  readonly time: Field | undefined;
  readonly period: Period;
  readonly where: readonly Expression[];
}

export function readerOf({ planning, root, time, period }: Selection): Reader {
  return storedReader(root, time ? within(instantOf(time, planning.world.timeZone), period) : []);
}

/** Undefined unless the root's store only grows. `where` reads its columns. */
export function sliceOf(
  { planning, root, time, period }: Selection,
  where: readonly Expression[],
): Slice | undefined {
  const { id, source, scope, position } = root.model.store;
  if (!position || time?.type !== 'time') return undefined;
  const { timeZone } = planning.world;
  return { store: { id, source, scope, position }, time: asStored(time.sql), timeZone, period, where };
}

/** Reads by a need that a roll-up may meet, if the store can have one. Otherwise it gives no totals and no bucket. */
export function scanReader(selection: Selection, grain: Grain | null, totals: ScanNeed['totals']): Reader {
  const slice = sliceOf(selection, []);
  if (!slice) return readerOf(selection);
  return {
    extra: [...Object.keys(totals), ...(grain ? ['bucket'] : [])],
    read: (keys, where) => {
      const need: ScanNeed = { kind: 'scan', ...slice, where, grain, keys, totals };
      return needing(need, scanOf(need));
    },
  };
}

/** Undefined too if the rows, or the `values` wanted of them, need a join. */
export function wholeSliceOf(selection: Selection, values: readonly Expression[]): Slice | undefined {
  const { planning, root } = selection;
  const { conditions, guards } = limitsOf(planning, root, []);
  const where = [...conditions, ...selection.where];
  const isAlone = guards.length === 0 && planning.readsOnly(root, ...where, ...values);
  return isAlone ? sliceOf(selection, where.map(asStored)) : undefined;
}
