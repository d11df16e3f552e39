import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { type Column, DataTable } from '../../ui/data-table';
import { Ago } from '../../ui/time';

type Accepted = Schemas['AcceptedEvent'];
type Rejected = Schemas['RejectedEvent'];

const arrival: Column<Accepted | Rejected>[] = [
  { title: 'Key', width: 80, cell: ({ keyKind }) => keyKind },
  { title: 'Arrived', width: 140, cell: ({ receivedAt }) => <Ago at={receivedAt} /> },
];

function Expandable({ summary, json }: { summary: string; json: string }): ReactNode {
  return (
    <details>
      <summary style={{ cursor: 'pointer', fontWeight: 500 }}>{summary}</summary>
      <Code block mt="xs" style={{ whiteSpace: 'pre-wrap' }}>
        {json}
      </Code>
    </details>
  );
}

export function AcceptedTable({ events }: { events: Accepted[] }): ReactNode {
  return (
    <DataTable
      label="Accepted events"
      rows={events}
      rowKey={({ position }) => position}
      columns={[
        {
          title: 'Event',
          width: '24%',
          cell: (event) => (
            <Expandable summary={event.event ?? event.type} json={JSON.stringify(event, null, 2)} />
          ),
        },
        { title: 'User', width: '28%', cell: ({ userId, anonymousId }) => userId ?? anonymousId ?? '–' },
        {
          title: 'Properties',
          wide: true,
          untitled: true,
          cell: ({ properties }) => (
            <Text size="xs" c="dimmed" ff="monospace" lineClamp={1}>
              {Object.keys(properties ?? {}).length > 0 && JSON.stringify(properties)}
            </Text>
          ),
        },
        ...arrival,
      ]}
    />
  );
}

export function RejectedTable({ events }: { events: Rejected[] }): ReactNode {
  return (
    <DataTable
      label="Rejected events"
      rows={events}
      rowKey={({ receivedAt }, position) => `${receivedAt} ${events.length - position}`}
      columns={[
        {
          title: 'Reason',
          cell: ({ reason, excerpt }) => (excerpt ? <Expandable summary={reason} json={excerpt} /> : reason),
        },
        {
          title: 'Event',
          width: '20%',
          cell: ({ event, excerpt }) => event ?? (excerpt ? '–' : 'The whole request'),
        },
        ...arrival,
      ]}
    />
  );
}
