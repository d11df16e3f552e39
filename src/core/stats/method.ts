import type { Statistic } from './regime.js';

export const metricTypes = ['proportion', 'mean', 'ratio', 'quantile'] as const;

export type MetricType = (typeof metricTypes)[number];

/** What a metric's samples estimate. `level` is a quantile's, such as 0.95. */
export interface Estimand {
  type: MetricType;
  level?: number;
}

export type Interval = readonly [lower: number, upper: number];

export interface Intervals {
  difference: Interval;
  /** Null when the control is too close to 0 for a ratio to be bounded. */
  lift: Interval | null;
}

/** What a method yields: one statistic, and the effects that it cannot reject at a critical value. */
export interface Test extends Statistic {
  intervals: (critical: number) => Intervals;
}
