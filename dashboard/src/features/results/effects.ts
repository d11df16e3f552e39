import { formatNumber } from '../../ui/figures';
import type { Comparison, Goal } from './results';

export interface Interval {
  estimate: number;
  lower: number;
  upper: number;
}

export function boundedOf(figures: Comparison['difference'] | null): Interval | undefined {
  const { estimate = null, lower = null, upper = null } = figures ?? {};
  return estimate === null || lower === null || upper === null ? undefined : { estimate, lower, upper };
}

export function formatLift(lift: number): string {
  return `${formatNumber(100 * lift, 1, 1, true)}%`;
}

export function formatMean(mean: number | null, { type }: Pick<Goal, 'type'>): string {
  if (mean === null) return '–';
  return type === 'proportion' ? `${formatNumber(100 * mean, 2, 2)}%` : formatNumber(mean, 2, 3);
}

/** A difference of proportions is in percentage points. */
export function formatDifference(difference: number, { type }: Goal): string {
  return type === 'proportion'
    ? `${formatNumber(100 * difference, 2, 1, true)} pp`
    : formatNumber(difference, 2, 2, true);
}

export function formatRange({ lower, upper }: Interval, format: (value: number) => string): string {
  return `${format(lower)} to ${format(upper)}`;
}

export function formatP(p: number): string {
  if (p > 0.99) return 'p > 0.99';
  return p < 0.0001 ? 'p < 0.0001' : `p = ${formatNumber(p, 3, 2)}`;
}
