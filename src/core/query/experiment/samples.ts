import type { Metric } from '../../metric/definition.js';
import type { Goal } from '../../report/observations.js';
import type { Moments, Sample } from '../../stats/moments.js';
import { type Measure, measureOf } from '../measure.js';

export const noMoments: Moments = { n: 0, mean: 0, m2: 0, m3: 0 };

/** The moments of both sets of values together (Chan et al.). */
export function merge(a: Moments, b: Moments): Moments {
  const n = a.n + b.n;
  if (n === 0) return noMoments;
  const gap = b.mean - a.mean;
  const cross = (a.n * b.n) / n;
  return {
    n,
    mean: (a.n / n) * a.mean + (b.n / n) * b.mean,
    m2: Math.max(0, a.m2 + b.m2 + gap ** 2 * cross),
    m3: a.m3 + b.m3 + (gap ** 3 * cross * (a.n - b.n) + 3 * gap * (a.n * b.m2 - b.n * a.m2)) / n,
  };
}

export function without(whole: Moments, { n, mean, m2, m3 }: Moments): Moments {
  return merge(whole, { n: -n, mean, m2: -m2, m3: -m3 });
}

/** `active` covers the units that have a value. The rest of the `units` count as 0. */
export function sampleOf({ type }: Measure, active: Moments, units: number): Sample {
  return type === 'proportion'
    ? { n: units, x: active.n }
    : merge(active, { ...noMoments, n: units - active.n });
}

export function goalOf(metric: Metric): Goal {
  const { key, name = key, direction } = metric;
  return { key, name, direction, type: measureOf(metric).type };
}
