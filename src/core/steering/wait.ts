import type { Metric } from '../metric/definition.js';
import { millisecondsOf } from '../metric/duration.js';

/** The milliseconds from a unit's exposure until it counts for all these metrics. */
export function waitOf(metrics: readonly Metric[]): number {
  const length = (duration?: string): number => (duration ? millisecondsOf(duration) : 0);
  return Math.max(0, ...metrics.map(({ after, window }) => length(after) + length(window)));
}
