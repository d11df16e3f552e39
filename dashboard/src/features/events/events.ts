import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, ENVIRONMENT, type Reply, unwrap } from '../../api/client';
import { every } from '../../api/query-client';
import { useScope } from '../team/scope';

export type RecentEvents = Reply<'EventsController_recent'>;

export function useRecentEvents(live: boolean): UseQueryResult<RecentEvents> {
  const { path } = useScope();
  return useQuery({
    queryKey: ['recent-events', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/events/recent`, { params: { path } })),
    refetchInterval: live && every(3),
    refetchOnWindowFocus: live,
  });
}

export function useEventNames(): UseQueryResult<Reply<'EventsController_names'>> {
  const { path } = useScope();
  return useQuery({
    queryKey: ['event-names', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/events/names`, { params: { path } })),
  });
}
