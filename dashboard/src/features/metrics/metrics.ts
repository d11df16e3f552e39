import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, PROJECT, type Reply, unwrap } from '../../api/client';
import { useScope } from '../team/scope';

export type Metric = Reply<'MetricsController_list'>[number];

/** Events of one kind, or rows of one dataset, that a metric reads. */
export type Term = Extract<Metric, { kind: 'ratio' }>['numerator'];

export function useMetrics(): UseQueryResult<Metric[]> {
  const path = { project: useScope().path.project };
  return useQuery({
    queryKey: ['metrics', path],
    queryFn: () => unwrap(api.GET(`${PROJECT}/metrics`, { params: { path } })),
  });
}

export function termsOf(metric: Metric): Term[] {
  if (metric.kind === 'funnel') return metric.steps;
  return metric.kind === 'ratio' ? [metric.numerator, metric.denominator] : [metric];
}

/** `amount` for `properties.amount`. */
export function propertyName(path = ''): string {
  return path.replace(/^properties\./, '');
}
