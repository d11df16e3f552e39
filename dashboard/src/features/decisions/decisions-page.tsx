import { EmptyState, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Plus, Search, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { useUrlState } from '../../shell/url-state';
import { type Column, DataTable } from '../../ui/data-table';
import { countOf, listOf } from '../../ui/figures';
import { ButtonLink, TextLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Page, Panel } from '../../ui/page';
import { Ago } from '../../ui/time';
import { valueTypes } from '../../ui/typed-value';
import { SCOPE, useScope } from '../team/scope';
import { DECISION_PAGE, type ListedDecision } from './decisions';
import { OffSwitch } from './off-switch';
import { StateBadge, stateOf, states } from './state-badge';

function summaryOf(decisions: ListedDecision[]): string {
  const counts = states.flatMap((state) => {
    const { length } = decisions.filter((decision) => stateOf(decision) === state);
    return length === 0 ? [] : `${length} ${state}`;
  });
  return `${countOf(decisions.length, 'decision')}: ${listOf(counts)}.`;
}

function Name({ decision }: { decision: ListedDecision }): ReactNode {
  const { key, name, form, audited } = decision;
  return (
    <>
      <TextLink to={DECISION_PAGE} params={{ ...useScope().path, key }} fw={600}>
        {name ?? key}
      </TextLink>
      <Text size="xs" c="dimmed" mt={2}>
        {[name && key, form, decision.public && 'public', audited && 'audited'].filter(Boolean).join(' · ')}
      </Text>
    </>
  );
}

const columns: Column<ListedDecision>[] = [
  { title: 'Decision', width: '36%', cell: (decision) => <Name decision={decision} /> },
  { title: 'State', cell: (decision) => <StateBadge decision={decision} /> },
  { title: 'Answers', cell: ({ type }) => (type ? valueTypes[type] : '–') },
  { title: 'Version', cell: ({ version }) => version || '–' },
  { title: 'Published', cell: ({ publishedAt }) => (publishedAt ? <Ago at={publishedAt} /> : '–') },
  { title: 'Off switch', untitled: true, width: 120, cell: (decision) => <OffSwitch decision={decision} /> },
];

export function DecisionsPage(): ReactNode {
  const { path } = useScope();
  const decisions = useQuery({
    queryKey: ['decisions', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/decisions`, { params: { path } })),
  });
  const known = decisions.data?.length ? decisions.data : undefined;
  const create = { to: `${SCOPE}/new-decision`, params: path } as const;
  return (
    <Page
      title="Decisions"
      lead={known && summaryOf(known)}
      actions={
        known && (
          <ButtonLink {...create} leftSection={<Plus size={16} />}>
            New decision
          </ButtonLink>
        )
      }
    >
      <Loaded query={decisions}>
        {(rows) => (
          <Panel>
            {known ? (
              <Filtered decisions={rows} />
            ) : (
              <EmptyState
                py={48}
                icon={<Signpost />}
                variant="light"
                title="Change what your app decides, without a deployment"
                description="Your code asks a question, such as which offer a user gets. A flag, rules or a table answers it, and you see what a change will do before it is live."
              >
                <EmptyState.Actions>
                  <ButtonLink {...create}>Create your first decision</ButtonLink>
                </EmptyState.Actions>
              </EmptyState>
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}

function Filtered({ decisions }: { decisions: ListedDecision[] }): ReactNode {
  const [{ q = '' }, setUrl] = useUrlState();
  const words = q.toLowerCase().split(/\s+/);
  const found = decisions.filter(({ key, name }) =>
    words.every((word) => `${name ?? ''} ${key}`.toLowerCase().includes(word)),
  );
  return (
    <Stack gap="xs">
      <TextInput
        type="search"
        aria-label="Search decisions"
        placeholder="Search"
        leftSection={<Search size={14} />}
        maw="20rem"
        defaultValue={q}
        onChange={({ target }) => void setUrl({ q: target.value || undefined })}
      />
      {found.length > 0 ? (
        <DataTable label="Decisions" rows={found} rowKey={({ key }) => key} columns={columns} />
      ) : (
        <Text size="sm" c="dimmed" ta="center" py="xl" role="status">
          No decision matches. Try fewer words.
        </Text>
      )}
    </Stack>
  );
}
