import { Badge, EmptyState, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { EyeOff, Plus, Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, PROJECT, unwrap } from '../../api/client';
import { type Column, DataTable } from '../../ui/data-table';
import { DialogButton } from '../../ui/dialog-button';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { RemovalDialog } from '../../ui/removal';
import { useVocabulary } from '../rules/vocabulary';
import { useScope } from '../team/scope';
import { type Attribute, AttributeDialog, attributeTypes } from './attribute-dialog';

type Row = Pick<Attribute, 'key' | 'type'> & Partial<Attribute> & { source?: string };

function Actions({ row }: { row: Row }): ReactNode {
  const path = { project: useScope().path.project, key: row.key };
  const label = row.source === 'observed' ? 'Declare' : 'Edit';
  const remove = (): Promise<unknown> =>
    unwrap(api.DELETE(`${PROJECT}/attributes/{key}`, { params: { path } }));
  return (
    <Group gap="xs" wrap="nowrap">
      <DialogButton label={label} aria-label={`${label} ${row.key}`} size="xs">
        {(close) => <AttributeDialog attribute={row} onClose={close} />}
      </DialogButton>
      {label === 'Edit' && (
        <DialogButton label="Remove" aria-label={`Remove ${row.key}`} size="xs">
          {(close) => (
            <RemovalDialog
              title={`Remove the declaration of ${row.key}?`}
              action="Remove declaration"
              remove={remove}
              onClose={close}
            >
              Rules can still read it.{row.sensitive && ' From now on it is written to the decision log.'}
            </RemovalDialog>
          )}
        </DialogButton>
      )}
    </Group>
  );
}

const columns: Column<Row>[] = [
  {
    title: 'Attribute',
    width: '45%',
    cell: ({ key, description, sensitive }) => (
      <>
        <Group gap="xs">
          <Text size="sm" fw={600}>
            {key}
          </Text>
          {sensitive && (
            <Badge color="orange" leftSection={<EyeOff size={11} />}>
              Sensitive
            </Badge>
          )}
        </Group>
        <Text size="xs" c="dimmed" lineClamp={2}>
          {description}
        </Text>
      </>
    ),
  },
  { title: 'Type', cell: ({ type }) => attributeTypes[type] },
  {
    title: 'Known because',
    cell: ({ source }) => (source === 'observed' ? 'It was seen' : 'It is declared'),
  },
  { title: 'Actions', untitled: true, width: 160, cell: (row) => <Actions row={row} /> },
];

export function AttributesTab(): ReactNode {
  const path = { project: useScope().path.project };
  const observed = useVocabulary()?.attributes.filter(({ source }) => source === 'observed') ?? [];
  const declared = useQuery({
    queryKey: ['attributes', path],
    queryFn: () => unwrap(api.GET(`${PROJECT}/attributes`, { params: { path } })),
  });
  return (
    <Section
      title="Attributes"
      lead="A rule that goes against a declared type is an error, and against one that was only seen, a warning. Declarations hold in every environment."
      actions={
        <DialogButton label="Declare an attribute" variant="filled" leftSection={<Plus size={16} />}>
          {(close) => <AttributeDialog onClose={close} />}
        </DialogButton>
      }
    >
      <Loaded query={declared}>
        {(known) => {
          const rows = [...known, ...observed.filter(({ key }) => !known.some((other) => other.key === key))];
          return rows.length > 0 ? (
            <DataTable<Row> label="Attributes" rows={rows} rowKey={({ key }) => key} columns={columns} />
          ) : (
            <EmptyState
              py="xl"
              icon={<Tags />}
              title="No attributes yet"
              description="They appear here as requests and profiles bring them, and the editor completes their names."
            />
          );
        }}
      </Loaded>
    </Section>
  );
}
