import { EmptyState, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Plus, Search, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, listOf } from '../../ui/figures';
import { ButtonLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Page, Panel } from '../../ui/page';
import { projectsQuery } from '../team/projects';
import { entryOf, SCOPE, useScope } from '../team/scope';
import { ExperimentTable } from './experiment-table';
import { type Experiment, useExperiments } from './experiments';
import { statuses, statusLooks } from './status';

function summaryOf(experiments: Experiment[]): string {
  const counts = statuses.flatMap((status) => {
    const { length } = experiments.filter((experiment) => experiment.status === status);
    return length === 0 ? [] : status === 'draft' ? countOf(length, 'draft') : `${length} ${status}`;
  });
  return `${countOf(experiments.length, 'experiment')}: ${listOf(counts)}.`;
}

export function ExperimentsPage(): ReactNode {
  const { path } = useScope();
  const experiments = useExperiments();
  const known = experiments.data?.length ? experiments.data : undefined;
  return (
    <Page
      title="Experiments"
      lead={known && summaryOf(known)}
      actions={
        <>
          <ButtonLink to={`${SCOPE}/calculator`} params={path} variant="default">
            Calculator
          </ButtonLink>
          {known && (
            <ButtonLink to={`${SCOPE}/new-experiment`} params={path} leftSection={<Plus size={16} />}>
              New experiment
            </ButtonLink>
          )}
        </>
      }
    >
      <Loaded query={experiments}>
        {(rows) => <Panel>{known ? <Filtered experiments={rows} /> : <Welcome />}</Panel>}
      </Loaded>
    </Page>
  );
}

function Filtered({ experiments }: { experiments: Experiment[] }): ReactNode {
  const { q = '', status } = useSearch({ from: `/session${SCOPE}/experiments` });
  const navigate = useNavigate({ from: `${SCOPE}/experiments` as const });
  const words = q.toLowerCase().split(/\s+/);
  const found = experiments.filter((experiment) => {
    const text = [experiment.name, experiment.key, experiment.hypothesis].join(' ').toLowerCase();
    return (!status || experiment.status === status) && words.every((word) => text.includes(word));
  });
  return (
    <Stack gap="xs">
      <Group gap="xs" wrap="nowrap">
        <TextInput
          type="search"
          aria-label="Search experiments"
          placeholder="Search"
          leftSection={<Search size={14} />}
          flex="0 1 20rem"
          defaultValue={q}
          onChange={({ target }) =>
            void navigate({ search: { status, q: target.value || undefined }, replace: true })
          }
        />
        <NativeSelect
          aria-label="Status"
          flex="none"
          value={status ?? ''}
          data={[
            { value: '', label: 'Any status' },
            ...statuses.map((value) => ({ value, label: statusLooks[value].label })),
          ]}
          onChange={({ target }) =>
            void navigate({
              search: { q: q || undefined, status: statuses.find((value) => value === target.value) },
            })
          }
        />
      </Group>
      {found.length > 0 ? (
        <ExperimentTable experiments={found} />
      ) : (
        <Text size="sm" c="dimmed" ta="center" py="xl" role="status">
          No experiment matches. Try fewer words or another status.
        </Text>
      )}
    </Stack>
  );
}

function Welcome(): ReactNode {
  const { path } = useScope();
  const demo = useQuery(projectsQuery).data?.find(({ simulated, key }) => simulated && key !== path.project);
  return (
    <EmptyState
      py={48}
      icon={<Split />}
      variant="light"
      title="Find out what a change really does"
      description="Show a change to some of your users, and Liftgate tells you whether it helped. Setting one up takes a few minutes and a few lines of code."
    >
      <EmptyState.Actions>
        <ButtonLink to={`${SCOPE}/new-experiment`} params={path}>
          Create your first experiment
        </ButtonLink>
        {demo && (
          <ButtonLink to={`${SCOPE}/experiments`} params={entryOf(demo)} variant="default">
            Explore the demo
          </ButtonLink>
        )}
      </EmptyState.Actions>
    </EmptyState>
  );
}
