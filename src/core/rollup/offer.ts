import type { Need } from '../query/need.js';
import { single } from '../query/relation.js';
import { effortAbove, rawEffortOf } from './effort.js';
import { type Extent, rowsDuring } from './extent.js';
import { scanBeneath } from './reading.js';
import { originKey, type Sized } from './rollup.js';

export interface Offer {
  /** As a fraction of what the raw rows would cost. */
  readonly cost: number;
  /** False if it only supplies the scan beneath the need. */
  readonly whole: boolean;
}

const scans = new WeakMap<Need, Need>();

export function offerOf(rollup: Sized, need: Need, extent: Extent): Offer | undefined {
  const { kind, shape, origin, rows, covered } = rollup;
  if (originKey(origin) !== originKey(need)) return undefined;
  if (!scans.has(need)) scans.set(need, scanBeneath(need));
  const direct = kind.supply(shape, need, single);
  const supply = direct ?? (need.kind === 'scan' ? undefined : kind.supply(shape, scans.get(need)!, single));
  if (!supply) return undefined;
  const surplus = supply.readsAll
    ? Math.max(1, extent.rows / Math.max(1, rowsDuring(extent, need.period)))
    : 1;
  const effort = supply.effort + (direct ? 0 : effortAbove(need));
  return {
    cost: (surplus * rows * effort) / Math.max(1, covered) / rawEffortOf(need),
    whole: Boolean(direct),
  };
}
