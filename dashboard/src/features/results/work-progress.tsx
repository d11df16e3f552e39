import { Progress, Stack, Text } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client';
import { every } from '../../api/query-client';
import { EXPERIMENT_API, useExperimentPath } from '../experiments/experiments';

const QUIET_MS = 700;

/** Shown while a result is awaited, once that takes long enough to wonder. */
export function WorkProgress(): ReactNode {
  const path = useExperimentPath();
  const [isSlow, setSlow] = useState(false);
  useTimeout(() => setSlow(true), QUIET_MS, { autoInvoke: true });
  const work = useQuery({
    queryKey: ['work', path],
    queryFn: () => unwrap(api.GET(`${EXPERIMENT_API}/work`, { params: { path } })),
    refetchInterval: every(0.5),
    enabled: isSlow,
    gcTime: 0,
  }).data?.work;
  if (!work) return null;
  const percent = Math.floor(100 * work.fraction);
  return (
    <Stack gap={4}>
      <Text size="xs" c="dimmed">
        {work.stage}: {percent}%
      </Text>
      <Progress value={percent} size="sm" aria-label="Computing the results" />
    </Stack>
  );
}
