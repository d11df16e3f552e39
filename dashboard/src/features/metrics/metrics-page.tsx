import { EmptyState, Group, Text } from '@mantine/core';
import { Plus, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, PROJECT, unwrap } from '../../api/client';
import { type Column, DataTable } from '../../ui/data-table';
import { DialogButton } from '../../ui/dialog-button';
import { countOf } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { Page, Panel } from '../../ui/page';
import { RemovalDialog } from '../../ui/removal';
import { useScope } from '../team/scope';
import { describeMetric } from './description';
import { MetricDialog } from './editor/metric-dialog';
import { type Metric, useMetrics } from './metrics';

function Actions({ metric }: { metric: Metric }): ReactNode {
  const path = { project: useScope().path.project, key: metric.key };
  const name = metric.name ?? metric.key;
  const remove = (): Promise<unknown> => unwrap(api.DELETE(`${PROJECT}/metrics/{key}`, { params: { path } }));
  return (
    <Group gap="xs" wrap="nowrap">
      <DialogButton label="Edit" aria-label={`Edit ${name}`} size="xs">
        {(close) => <MetricDialog metric={metric} onClose={close} />}
      </DialogButton>
      <DialogButton label="Delete" aria-label={`Delete ${name}`} size="xs">
        {(close) => (
          <RemovalDialog title={`Delete ${name}?`} action="Delete metric" remove={remove} onClose={close}>
            The definition is deleted, and the events that it reads stay.
          </RemovalDialog>
        )}
      </DialogButton>
    </Group>
  );
}

const columns: Column<Metric>[] = [
  {
    title: 'Metric',
    width: '35%',
    cell: ({ name, key, description }) => (
      <>
        <Text size="sm" fw={600}>
          {name ?? key}
        </Text>
        <Text size="xs" c="dimmed" lineClamp={2}>
          {description ?? key}
        </Text>
      </>
    ),
  },
  { title: 'Measures', wide: true, cell: describeMetric },
  {
    title: 'Better when',
    width: 110,
    cell: ({ direction }) => (direction === 'increase' ? 'Higher' : 'Lower'),
  },
  { title: 'Actions', untitled: true, width: 150, cell: (metric) => <Actions metric={metric} /> },
];

export function MetricsPage(): ReactNode {
  const metrics = useMetrics();
  return (
    <Page
      title="Metrics"
      lead={
        metrics.data &&
        `This project has ${countOf(metrics.data.length, 'metric')} for its experiments to use, in any environment.`
      }
      actions={
        <DialogButton label="New metric" variant="filled" leftSection={<Plus size={16} />}>
          {(close) => <MetricDialog onClose={close} />}
        </DialogButton>
      }
    >
      <Loaded query={metrics}>
        {(rows) => (
          <Panel>
            {rows.length > 0 ? (
              <DataTable label="Metrics" rows={rows} rowKey={({ key }) => key} columns={columns} />
            ) : (
              <EmptyState
                py="xl"
                icon={<Target />}
                title="No metrics yet"
                description="A metric turns an event into a number for each unit: whether they bought, how often, or for how much."
              />
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
