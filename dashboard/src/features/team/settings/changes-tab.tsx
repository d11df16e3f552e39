import { Code, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, type Reply, unwrap } from '../../../api/client';
import { DataTable } from '../../../ui/data-table';
import { ButtonLink } from '../../../ui/links';
import { Loaded } from '../../../ui/loaded';
import { Section } from '../../../ui/page';
import { Time } from '../../../ui/time';
import { SCOPE, useScope } from '../scope';
import { changedFields } from '../changed-fields';

type Entry = Reply<'AuditController_list'>[number];

const PAGE_SIZE = 100;

function Change({ action, subject, before, after }: Entry): ReactNode {
  const [noun, verb] = action.split('.');
  return (
    <Stack gap={4}>
      <Text size="sm">
        <Text span inherit tt="capitalize">
          {verb}
        </Text>{' '}
        {noun} <b>{subject}</b>
      </Text>
      {changedFields(before, after).map(({ field, from, to }) => (
        <Text key={field} size="xs" c="dimmed" lineClamp={3}>
          {field}: <Code>{from}</Code> to <Code>{to}</Code>
        </Text>
      ))}
    </Stack>
  );
}

export function ChangesTab(): ReactNode {
  const { path } = useScope();
  const { before } = useSearch({ from: `/session${SCOPE}/settings/changes` });
  const query = { project: path.project, before };
  const entries = useQuery({
    queryKey: ['audit', query],
    queryFn: () => unwrap(api.GET('/api/v1/audit', { params: { query } })),
  });
  return (
    <Section title="Recent changes" lead="Who changed what in this project, newest first.">
      <Loaded query={entries}>
        {(rows) => (
          <>
            <DataTable
              label="Changes"
              rows={rows}
              rowKey={({ id }) => id}
              columns={[
                { title: 'Change', width: '48%', cell: (entry) => <Change {...entry} /> },
                { title: 'Environment', cell: ({ environment }) => environment ?? 'All' },
                { title: 'By', cell: ({ actor }) => actor },
                { title: 'When', cell: ({ at }) => <Time at={at} /> },
              ]}
            />
            <Group>
              {rows.length === 0 && <Text size="sm">There is nothing older.</Text>}
              {rows.length === PAGE_SIZE && (
                <ButtonLink to="." search={{ before: rows.at(-1)?.id }} variant="default">
                  Older changes
                </ButtonLink>
              )}
            </Group>
          </>
        )}
      </Loaded>
    </Section>
  );
}
