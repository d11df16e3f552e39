import type { Need } from '../query/need.js';
import { rawMsOf } from './effort.js';
import type { Extent } from './extent.js';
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
const SLOWEST_PACE = 2;

export function designKey({ origin, kind, shape }: Design): string {
  return `${originKey(origin)} ${kind.name} ${JSON.stringify(shape)}`;
}

/**
 * What raw rows took over what the model gives, which knows neither the machine nor how many rows a condition lets
 * through. Undefined if none were read. It is capped, since on a few rows nearly all the time is overhead.
 */
export function paceOf(log: readonly Observation[], extents: (origin: Origin) => Extent): number | undefined {
  const raw = log.filter(({ route }) => route === 'raw');
  const took = raw.reduce((sum, { tookMs }) => sum + tookMs, 0);
  const modelled = raw
    .flatMap(({ needs }) => needs)
    .reduce((sum, need) => sum + rawMsOf(need, extents(need)), 0);
  return modelled > 0 ? Math.min(SLOWEST_PACE, took / modelled) : undefined;
}

/** What is slow, or would be without roll-ups, the most time-consuming first. */
export function demandsOf(
  log: readonly Observation[],
  extents: (origin: Origin) => Extent,
  { fastMs, pace }: { fastMs: number; pace: number },
): Demand[] {
  const classes = new Map<string, { need: Need; proposals: Design[]; times: number[] }>();
  for (const { needs, tookMs, route } of log) {
    for (const need of needs) {
      const estimated = route === 'raw' ? 0 : pace * rawMsOf(need, extents(need));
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
