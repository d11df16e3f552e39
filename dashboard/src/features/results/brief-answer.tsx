import { Skeleton, Stack, Text } from '@mantine/core';
import { useInViewport } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { countOf } from '../../ui/figures';
import { RecommendationBadge } from './recommendation';
import { useQueuedResult } from './results';

/** A run's answer in a list. It is asked for once it scrolls into view. */
export function BriefAnswer({ experiment, run }: { experiment: string; run: number }): ReactNode {
  const { ref, inViewport } = useInViewport();
  const { data, error } = useQueuedResult(experiment, run, inViewport);
  return (
    <Stack ref={ref} gap={2} align="flex-start" title={data?.summary ?? error?.message}>
      {data ? <RecommendationBadge result={data} /> : !error && <Skeleton height={20} width={90} />}
      <Text size="xs" c="dimmed" mih="1lh">
        {data ? countOf(data.progress.units, 'unit') : error && 'Could not be loaded'}
      </Text>
    </Stack>
  );
}
