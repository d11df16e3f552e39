import { EmptyState, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Plus, Sigma } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { type Column, DataTable } from '../../ui/data-table';
import { DialogButton } from '../../ui/dialog-button';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { RemovalDialog } from '../../ui/removal';
import { useScope } from '../team/scope';
import { type Computed, COMPUTED_API, ComputedDialog } from './computed-dialog';
import { FILLING_MS, FillingStatus, RefreshButton } from './filling';

function Actions({ computed }: { computed: Computed }): ReactNode {
  const { key } = computed;
  const path = { ...useScope().path, key };
  return (
    <Group gap="xs">
      <RefreshButton under="computed" name={key} />
      <DialogButton label="Edit" aria-label={`Edit ${key}`} size="xs">
        {(close) => <ComputedDialog computed={computed} onClose={close} />}
      </DialogButton>
      <DialogButton label="Delete" aria-label={`Delete ${key}`} size="xs">
        {(close) => (
          <RemovalDialog
            title={`Delete ${key}?`}
            action="Delete attribute"
            remove={() => unwrap(api.DELETE(COMPUTED_API, { params: { path } }))}
            onClose={close}
          >
            It is taken out of every profile, and rules that read it find it missing.
          </RemovalDialog>
        )}
      </DialogButton>
    </Group>
  );
}

const columns: Column<Computed>[] = [
  {
    title: 'Attribute',
    cell: ({ key, description, query }) => (
      <>
        <Text size="sm" fw={600}>
          profile.{key}
        </Text>
        <Text size="xs" c="dimmed" lineClamp={2}>
          {description ?? query}
        </Text>
      </>
    ),
  },
  { title: 'Values', cell: ({ filling }) => <FillingStatus filling={filling} /> },
  { title: 'Actions', width: '25%', cell: (computed) => <Actions computed={computed} /> },
];

export function ComputedTab(): ReactNode {
  const { path } = useScope();
  const query = useQuery({
    queryKey: ['computed', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/computed`, { params: { path } })),
    refetchInterval: ({ state }) => state.data?.some(({ filling }) => !filling) === true && FILLING_MS,
  });
  return (
    <Section
      title="Computed attributes"
      lead="Values that a query keeps up to date in each profile. Nothing sent with a client key counts."
      actions={
        <DialogButton label="New computed attribute" variant="filled" leftSection={<Plus size={16} />}>
          {(close) => <ComputedDialog onClose={close} />}
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {(rows) =>
          rows.length > 0 ? (
            <DataTable label="Computed attributes" rows={rows} rowKey={({ key }) => key} columns={columns} />
          ) : (
            <EmptyState
              py="xl"
              icon={<Sigma />}
              title="No computed attributes yet"
              description="One such as each user's orders in the last 30 days lets a rule act on what they have done."
            />
          )
        }
      </Loaded>
    </Section>
  );
}
