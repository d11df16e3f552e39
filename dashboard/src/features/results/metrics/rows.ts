import type { Comparison, Goal, Result } from '../results';

/** What an experiment's result shares with one from summary numbers. */
export type Report = Pick<Result, 'control' | 'metrics'> & { health: Pick<Result['health'], 'ok'> };

/** One variant against the control, on one metric. */
export type Row = Comparison & { metric: Goal };

export function rowsOf(metrics: readonly Goal[]): Row[] {
  return metrics.flatMap((metric) => metric.comparisons.map((comparison) => ({ ...comparison, metric })));
}

export function keyOf({ metric, variant }: Row): string {
  return `${metric.key} ${variant}`;
}

export function hasSeveralVariants(metrics: readonly Goal[]): boolean {
  return metrics.some(({ comparisons }) => comparisons.length > 1);
}
