import { dimensionsOf, measuresOf, named, type Placed, placed, type Result } from './result';

export const chartKinds = [
  'line',
  'bar',
  'table',
  'pivot',
  'number',
  'funnel',
  'cohort',
  'histogram',
] as const;

export type ChartKind = (typeof chartKinds)[number];

export interface Chart {
  kind: ChartKind;
  /** How many of the last dimensions a pivot lays across. One unless set. */
  across?: number;
}

export const funnelOf = (
  result: Result,
): Record<'step' | 'name' | 'units' | 'share' | 'previous', Placed> | undefined =>
  named(result, 'step', 'name', 'units', 'share', 'previous');

export const cohortsOf = (
  result: Result,
): Record<'cohort' | 'period' | 'size' | 'units', Placed> | undefined =>
  named(result, 'cohort', 'period', 'size', 'units');

export const binsOf = (result: Result): Record<'low' | 'high' | 'count', Placed> | undefined =>
  named(result, 'low', 'high', 'count');

export const comparisonOf = (result: Result): Record<'before' | 'change' | 'percent', Placed> | undefined =>
  named(result, 'before', 'change', 'percent');

export const timelineOf = (
  result: Result,
): Record<'time' | 'type' | 'event' | 'experiment' | 'variant' | 'properties', Placed> | undefined =>
  named(result, 'time', 'type', 'event', 'experiment', 'variant', 'properties');

/** What an operator's result is split by: the columns before its own. */
export function splitBefore(result: Result, { at }: Placed): Placed[] {
  return placed(result).slice(0, at);
}

export function isTemporal({ type }: Pick<Placed, 'type'>): boolean {
  return type === 'time' || type === 'date';
}

/** The charts that can show the result, the best first. */
export function chartsFor(result: Result): [ChartKind, ...ChartKind[]] {
  if (funnelOf(result)) return ['funnel', 'table'];
  if (cohortsOf(result)) return ['cohort', 'table'];
  if (binsOf(result)) return ['histogram', 'table'];
  const dimensions = dimensionsOf(result);
  const hasFigures = measuresOf(result).some(({ type }) => type === 'number');
  if (!hasFigures || named(result, 'dimension', 'value')) return ['table'];
  if (dimensions.length === 0) return result.rows.length === 1 ? ['number', 'table'] : ['table'];
  if (named(result, 'lower', 'upper')) return ['line', 'table'];
  const pivot = dimensions.length > 1 ? (['pivot'] as const) : [];
  if (dimensions.some(isTemporal)) return ['line', 'bar', 'table', ...pivot];
  if (comparisonOf(result)) return ['table', 'bar'];
  return dimensions.length > 1 ? ['pivot', 'bar', 'line', 'table'] : ['bar', 'line', 'table'];
}

/** The one asked for if it can show the result, or else the best that can. */
export function kindFor(result: Result, wanted: ChartKind | undefined): ChartKind {
  const kinds = chartsFor(result);
  return kinds.find((kind) => kind === wanted) ?? kinds[0];
}
