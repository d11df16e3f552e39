import { Badge, Skeleton, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { every } from '../../api/query-client';
import { countOf } from '../../ui/figures';
import { Ago } from '../../ui/time';
import { useScope } from '../team/scope';
import { RecommendationBadge } from './recommendation';

/** An experiment's latest computed answer. All the rows of a list share one request. */
export function BriefAnswer({ experiment }: { experiment: string }): ReactNode {
  const { path } = useScope();
  const { data, error } = useQuery({
    queryKey: ['briefs', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/results`, { params: { path } })),
    refetchInterval: (query) => every(query.state.data?.some(({ refreshing }) => refreshing) ? 1 : 15)(query),
  });
  const { latest, failed } = data?.find((brief) => brief.experiment === experiment) ?? {};
  const problem = (error ?? failed) && (
    <Text size="xs" c="dimmed">
      Could not be refreshed
    </Text>
  );
  if (!latest) return problem || <Skeleton height={20} width={90} />;
  return (
    <Stack gap={2} align="flex-start" title={latest.summary}>
      {latest.shipped === null ? (
        <RecommendationBadge result={latest} />
      ) : (
        <Badge color="indigo" leftSection={<PackageCheck size="1em" />}>
          Shipped
        </Badge>
      )}
      <Text size="xs" c="dimmed">
        {countOf(latest.units, 'unit')}
        {latest.shipped === null && (
          <>
            , <Ago at={latest.asOf} />
          </>
        )}
      </Text>
      {Boolean(latest.daysLeft) && (
        <Text size="xs" c="dimmed">
          About {countOf(latest.daysLeft ?? 0, 'day')} left
        </Text>
      )}
      {problem}
    </Stack>
  );
}
