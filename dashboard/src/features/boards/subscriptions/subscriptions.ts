import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Info } from 'luxon';
import { api, type Reply, unwrap } from '../../../api/client';
import { every } from '../../../api/query-client';
import { useScope } from '../../team/scope';
import { BOARD_API } from '../boards';

export const SUBSCRIPTION_API = `${BOARD_API}/subscriptions/{id}` as const;

export type Subscription = Reply<'SubscriptionsController_replace'>;

export const weekdays = Info.weekdays('long', { locale: 'en' });

export function useSubscriptions(
  key: string,
  seconds: number,
): UseQueryResult<Reply<'SubscriptionsController_list'>> {
  const path = { ...useScope().path, key };
  return useQuery({
    queryKey: ['subscriptions', path],
    queryFn: () => unwrap(api.GET(`${BOARD_API}/subscriptions`, { params: { path } })),
    refetchInterval: every(seconds),
  });
}

export function describeSchedule(schedule: Subscription['schedule']): string {
  if (schedule.every === 'day') return `Every day at ${schedule.at}`;
  const day = schedule.every === 'week' ? weekdays[schedule.on - 1] : `month on day ${schedule.on}`;
  return `Every ${day} at ${schedule.at}`;
}
