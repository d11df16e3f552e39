import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, ENVIRONMENT, type Reply, unwrap } from '../../../api/client';
import { useSettled } from '../../../ui/use-settled';
import { useScope } from '../../team/scope';
import type { Metric } from '../metrics';
import { createQueue } from './queue';

export type Preview = Reply<'MetricPreviewsController_preview'> & { metric: Metric };

const inTurn = createQueue();

/** Each one scans events, so it waits for a pause in the typing, and for the one before it. */
export function usePreview(metric: Metric, unit: string): UseQueryResult<Preview> {
  const { path } = useScope();
  const body = useSettled({ metric, unit, days: 14 });
  return useQuery({
    queryKey: ['metric-preview', path, body],
    queryFn: ({ signal }) =>
      inTurn(signal, async () => ({
        ...(await unwrap(api.POST(`${ENVIRONMENT}/metrics/preview`, { params: { path }, body }))),
        metric: body.metric,
      })),
    placeholderData: keepPreviousData,
    staleTime: 10_000,
  });
}
