import { Button, Group, Loader, Skeleton, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ProblemAlert } from '../../../ui/problem-alert';
import { useScope } from '../../team/scope';
import { type Answer, answerQuery } from '../queries';

interface Props {
  pipeline: string;
  /** The last answer stays, dimmed, until the next one comes. */
  keepsLast?: boolean;
  height: number;
  children: (answer: Answer) => ReactNode;
}

/** Runs a pipeline, with a way to cancel it once it takes a while. */
export function Running({ pipeline, keepsLast, height, children }: Props): ReactNode {
  const client = useQueryClient();
  const options = answerQuery(useScope().path, pipeline);
  const { data, error, isFetching, isPlaceholderData, refetch } = useQuery({
    ...options,
    placeholderData: (last) => (keepsLast ? last : undefined),
  });
  const [hasLasted] = useDebouncedValue(isFetching, 500);
  const again = (
    <Button size="xs" variant="default" onClick={() => void refetch()}>
      Run again
    </Button>
  );
  if (error && !isFetching) {
    return (
      <div className={error.status === 400 ? 'pointed' : undefined}>
        <ProblemAlert error={error} title="This could not be answered">
          {error.status !== 400 && again}
        </ProblemAlert>
      </div>
    );
  }
  if (!isFetching && (!data || isPlaceholderData)) {
    return (
      <Group>
        <Text size="sm">The query was cancelled.</Text>
        {again}
      </Group>
    );
  }
  return (
    <div className="running">
      {data ? (
        <div inert={isPlaceholderData}>{children(data)}</div>
      ) : (
        <Skeleton height={height} role="progressbar" aria-label="Loading" />
      )}
      {isFetching && hasLasted && (
        <Group gap="sm" role="status" className="running-bar">
          <Loader size="xs" />
          <Text size="sm">Running</Text>
          <Button size="xs" variant="default" onClick={() => void client.cancelQueries(options)}>
            Cancel
          </Button>
        </Group>
      )}
    </div>
  );
}
