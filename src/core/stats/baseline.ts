import { adjust } from './adjustment.js';
import { plainEstimate } from './estimate.js';
import type { MetricType } from './method.js';
import { isComoments, type Sample } from './moments.js';

/** What a plan needs to know of a metric. */
export interface Baseline {
  mean: number;
  /** Of one unit: linearised for a ratio or a quantile, and net of what covariates explain. */
  deviation: number;
  /** The fraction of the variance that they explain. */
  varianceSaved: number;
}

/** From one group of units. Null if it has no estimate. */
export function baselineOf(sample: Sample, type: MetricType): Baseline | null {
  const plain = plainEstimate(sample, type);
  if (!plain) return null;
  const residual = (isComoments(sample) && adjust([sample], type)?.arms[0]) || plain;
  const noise = Math.min(plain.noise, residual.noise);
  return {
    mean: plain.mean,
    deviation: Math.sqrt(sample.n * noise),
    varianceSaved: noise < plain.noise ? 1 - noise / plain.noise : 0,
  };
}
