import { EmptyState, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Plus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { type Column, DataTable } from '../../ui/data-table';
import { countOf } from '../../ui/figures';
import { ButtonLink, TextLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { Users } from '../rules/users';
import { SCOPE, useScope } from '../team/scope';
import { type Segment, SEGMENT_PAGE } from './segments';

function Name({ segment: { key, description } }: { segment: Segment }): ReactNode {
  return (
    <>
      <TextLink to={SEGMENT_PAGE} params={{ ...useScope().path, key }} fw={600}>
        {key}
      </TextLink>
      <Text size="xs" c="dimmed" lineClamp={1}>
        {description}
      </Text>
    </>
  );
}

const columns: Column<Segment>[] = [
  { title: 'Segment', width: '30%', cell: (segment) => <Name segment={segment} /> },
  {
    title: 'Members',
    wide: true,
    cell: ({ rule, size, query, filling }) =>
      size === null ? (
        <Text lineClamp={2} className="mono">
          {rule}
        </Text>
      ) : query === undefined ? (
        `A list of ${countOf(size, 'id')}`
      ) : (
        `${countOf(size, 'id')} from a query${filling?.failure ? ', whose last run failed' : ''}`
      ),
  },
  {
    title: 'Used by',
    width: '30%',
    wide: true,
    cell: ({ usedBy }) => (usedBy.length > 0 ? <Users of={usedBy} /> : 'Nothing'),
  },
];

export function SegmentsTab(): ReactNode {
  const { path } = useScope();
  const segments = useQuery({
    queryKey: ['segments', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/segments`, { params: { path } })),
  });
  return (
    <Section
      title="Segments"
      lead="Groups of units, defined once for all the rules and experiments that name them."
      actions={
        <ButtonLink to={`${SCOPE}/audience/new-segment`} params={path} leftSection={<Plus size={16} />}>
          New segment
        </ButtonLink>
      }
    >
      <Loaded query={segments}>
        {(rows) =>
          rows.length > 0 ? (
            <DataTable label="Segments" rows={rows} rowKey={({ key }) => key} columns={columns} />
          ) : (
            <EmptyState
              py="xl"
              icon={<UsersRound />}
              title="No segments yet"
              description="A segment is a condition, such as paying customers in Germany, the users that a query finds, or an uploaded list of ids."
            />
          )
        }
      </Loaded>
    </Section>
  );
}
