import type { Need } from '../query/need.js';
import { millisecondsOf, rawEffortOf } from './effort.js';
import { type Extent, rowsDuring } from './extent.js';
import type { Origin } from './kind.js';
import { kinds } from './kinds.js';
import { type Design, originKey, originOf } from './rollup.js';

/** One statement of the query log. */
export interface Observation {
  readonly needs: readonly Need[];
  readonly tookMs: number;
  readonly route: 'rollup' | 'raw';
  readonly at: number;
}

/** Needs that differ only in their constants and periods. */
export interface Demand {
  /** The slowest of them. */
  readonly need: Need;
  readonly proposals: readonly Design[];
  readonly count: number;
  /** What one takes from raw rows, on average. */
  readonly rawMs: number;
}

const MOST_DEMANDS = 200;

export function designKey({ origin, kind, shape }: Design): string {
  return `${originKey(origin)} ${kind.name} ${JSON.stringify(shape)}`;
}

/** What is slow, or would be without roll-ups, the most time-consuming first. */
export function demandsOf(
  log: readonly Observation[],
  extents: (origin: Origin) => Extent,
  fastMs: number,
): Demand[] {
  const classes = new Map<string, { need: Need; proposals: Design[]; times: number[] }>();
  for (const { needs, tookMs, route } of log) {
    for (const need of needs) {
      const estimated =
        route === 'raw' ? 0 : millisecondsOf(rowsDuring(extents(need), need.period), rawEffortOf(need));
      if (Math.max(tookMs, estimated) < fastMs) continue;
      const ms = Math.max(tookMs / needs.length, estimated);
      const origin = originOf(need);
      const proposals = kinds.flatMap((kind) => kind.propose(need).map((shape) => ({ origin, kind, shape })));
      const key = [need.kind, ...proposals.map(designKey)].join();
      const alike = classes.get(key) ?? { need, proposals, times: [] };
      if (alike.times.every((time) => time < ms)) alike.need = need;
      alike.times.push(ms);
      classes.set(key, alike);
    }
  }
  return [...classes.values()]
    .map(({ times, ...rest }) => ({
      ...rest,
      count: times.length,
      rawMs: times.reduce((sum, time) => sum + time) / times.length,
    }))
    .sort((a, b) => b.count * b.rawMs - a.count * a.rawMs)
    .slice(0, MOST_DEMANDS);
}
