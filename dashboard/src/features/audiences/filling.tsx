import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { countOf } from '../../ui/figures';
import { ProblemAlert } from '../../ui/problem-alert';
import { Ago } from '../../ui/time';
import { useScope } from '../team/scope';

/** How often to ask again while a query has not had its first run. */
export const FILLING_MS = 1000;

export function FillingStatus({ filling }: { filling: Schemas['Filling'] | null }): ReactNode {
  return (
    <Stack gap={2} role="status">
      <Text size="sm">
        {filling?.at ? (
          <>
            {countOf(filling.units, 'id')}, as of <Ago at={filling.at} />.
          </>
        ) : filling ? (
          'No ids yet.'
        ) : (
          'Its query is running.'
        )}
      </Text>
      {filling?.failure && (
        <Text size="sm" c="var(--mantine-color-error)" className="wraps" style={{ whiteSpace: 'pre-line' }}>
          The last run failed: {filling.failure}
        </Text>
      )}
    </Stack>
  );
}

export function RefreshButton({ under, name }: { under: 'segments' | 'computed'; name: string }): ReactNode {
  const path = { ...useScope().path, key: name };
  const refresh = useWrite(() =>
    unwrap(api.POST(`${ENVIRONMENT}/${under}/{key}/refresh`, { params: { path } })),
  );
  return (
    <>
      <Button
        size="xs"
        variant="default"
        aria-label={`Refresh ${name}`}
        loading={refresh.isPending}
        onClick={() => refresh.mutate()}
      >
        Refresh
      </Button>
      <ProblemAlert error={refresh.error} />
    </>
  );
}
