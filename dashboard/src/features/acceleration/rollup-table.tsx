import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reply } from '../../api/client';
import { type Column, DataTable } from '../../ui/data-table';
import { countOf, formatShare } from '../../ui/figures';
import { Ago } from '../../ui/time';
import { formatBytes, formatDuration } from './amounts';

export type Rollup = Reply<'AccelerationController_get'>['rollups'][number];

function Figure({ children, note }: { children: ReactNode; note: ReactNode }): ReactNode {
  return (
    <>
      <Text size="sm" component="div">
        {children}
      </Text>
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </>
  );
}

function Size({ status, bytes, rows, covered, pending }: Rollup): ReactNode {
  return status === 'ready' ? (
    <Figure note={countOf(rows, 'row')}>{formatBytes(bytes)}</Figure>
  ) : (
    <Figure note={`${formatShare(covered / Math.max(1, covered + pending))} read`}>
      <Badge color="blue">Building</Badge>
    </Figure>
  );
}

const columns: Column<Rollup>[] = [
  {
    title: 'Holds',
    width: '42%',
    cell: ({ description, store, covered }) => (
      <Figure note={`Made of ${countOf(covered, 'row')} of ${store}`}>
        <Text inherit fw={600} lineClamp={3} title={description}>
          {description}
        </Text>
      </Figure>
    ),
  },
  { title: 'Storage', cell: (rollup) => <Size {...rollup} /> },
  {
    title: 'Upkeep',
    cell: ({ upkeepMs, createdAt }) => (
      <Figure
        note={
          <>
            Made <Ago at={createdAt} />
          </>
        }
      >
        {formatDuration(upkeepMs)}
      </Figure>
    ),
  },
  {
    title: 'Saved',
    cell: ({ savedMs, uses, usedAt }) => (
      <Figure
        note={
          usedAt ? (
            <>
              {countOf(uses, 'use')}, last <Ago at={usedAt} />
            </>
          ) : (
            'Not used yet'
          )
        }
      >
        {formatDuration(savedMs)}
      </Figure>
    ),
  },
];

export function RollupTable({ rollups }: { rollups: readonly Rollup[] }): ReactNode {
  return <DataTable label="Roll-ups" rows={rollups} rowKey={({ id }) => id} columns={columns} />;
}
