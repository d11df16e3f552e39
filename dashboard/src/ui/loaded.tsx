import { Button, Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ProblemAlert } from './problem-alert';

interface Props<Data> {
  query: UseQueryResult<Data>;
  height?: number;
  children: (data: Data) => ReactNode;
}

/** The loading and error states of a query. What was loaded stays, with any form in it, when a reload fails. */
export function Loaded<Data>({ query, height = 160, children }: Props<Data>): ReactNode {
  if (query.isPending) return <Skeleton height={height} role="progressbar" aria-label="Loading" />;
  const title = query.data === undefined ? 'This could not be loaded' : 'This may be out of date';
  return (
    <Stack gap="lg">
      <ProblemAlert error={query.error?.status === 401 ? null : query.error} title={title}>
        <Button size="xs" variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
          Try again
        </Button>
      </ProblemAlert>
      {query.data !== undefined && children(query.data)}
    </Stack>
  );
}
