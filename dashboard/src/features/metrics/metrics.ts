import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, PROJECT, type Reply, unwrap } from '../../api/client';
import { useScope } from '../team/scope';

export type Metric = Reply<'MetricsController_list'>[number];

export function useMetrics(): UseQueryResult<Metric[]> {
  const path = { project: useScope().path.project };
  return useQuery({
    queryKey: ['metrics', path],
    queryFn: () => unwrap(api.GET(`${PROJECT}/metrics`, { params: { path } })),
  });
}

export function propertyOf(metric: Metric): string | undefined {
  return metric.kind === 'sum' ? metric.value.replace(/^properties\./, '') : undefined;
}

export function describeMetric(metric: Metric): string {
  switch (metric.kind) {
    case 'conversion':
      return `Share of units with a “${metric.event}” event`;
    case 'count':
      return `Number of “${metric.event}” events per unit`;
    case 'sum':
      return `Total ${propertyOf(metric)} of “${metric.event}” events per unit`;
  }
}
