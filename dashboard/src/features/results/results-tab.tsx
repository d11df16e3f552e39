import { Button, EmptyState, Group, NativeSelect, Text } from '@mantine/core';
import { Hourglass, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Panel } from '../../ui/page';
import { Ago, formatTime } from '../../ui/time';
import { endOf, EXPERIMENT_PAGE, useExperiment, useExperimentPath } from '../experiments/experiments';
import { useScope } from '../team/scope';
import { Answer } from './answer';
import { CloserLook } from './closer-look';
import { MetricSections } from './metrics/sections';
import { useResult } from './results';
import { useView } from './view';
import { WorkProgress } from './work-progress';

export function ResultsTab(): ReactNode {
  const { runs } = useExperiment();
  const [view] = useView();
  const run = runs.find(({ number }) => number === view.run) ?? runs.at(-1);
  if (run) return <RunResults key={run.number} run={run.number} />;
  return (
    <Waiting
      title="This is still a draft"
      description="Results appear here once you have started it and the first units are exposed."
    />
  );
}

function RunResults({ run }: { run: number }): ReactNode {
  const query = useResult(run);
  return (
    <>
      <Group justify="space-between" gap="xs" my={-6}>
        <RunPicker run={run} />
        {query.data && (
          <Group gap={4}>
            <Text size="xs" c="dimmed">
              {query.data.shipped ? 'Frozen' : 'Up to date as of'} <Ago at={query.data.asOf} />
            </Text>
            <Button
              variant="subtle"
              size="compact-xs"
              leftSection={<RefreshCw size={12} />}
              loading={query.isFetching}
              onClick={() => void query.refetch()}
            >
              Refresh
            </Button>
          </Group>
        )}
      </Group>
      {query.isFetching && <WorkProgress />}
      <Loaded query={query} height={360}>
        {(result) => (
          <>
            <Answer result={result} />
            {result.progress.units === 0 ? (
              <Waiting
                title="Nothing to compare yet"
                description="A unit is exposed when your code asks which variant it gets. The set-up page has the code, and shows what has arrived."
              />
            ) : (
              <>
                <MetricSections result={result} />
                <CloserLook result={result} />
              </>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

function RunPicker({ run }: { run: number }): ReactNode {
  const experiment = useExperiment();
  const { runs } = experiment;
  const { timeZone } = useScope().project;
  const [, setView] = useView();
  const day = (instant: string): string => formatTime(instant, timeZone, 'day');
  const options = runs.map(({ number, startedAt }) => {
    const endedAt = endOf(experiment, number);
    return {
      value: String(number),
      label: `Run ${number}, ${endedAt ? `${day(startedAt)} to ${day(endedAt)}` : `since ${day(startedAt)}`}`,
    };
  });
  if (options.length > 1) {
    const pick = (number: number): void =>
      setView({ run: number === runs.at(-1)?.number ? undefined : number });
    return (
      <NativeSelect
        aria-label="Run"
        size="xs"
        data={options.toReversed()}
        value={run}
        onChange={({ target }) => pick(Number(target.value))}
      />
    );
  }
  return (
    <Text size="xs" c="dimmed">
      {options[0]?.label}
    </Text>
  );
}

function Waiting(words: { title: string; description: string }): ReactNode {
  return (
    <Panel>
      <EmptyState py="xl" icon={<Hourglass />} {...words}>
        <EmptyState.Actions>
          <ButtonLink to={`${EXPERIMENT_PAGE}/setup`} params={useExperimentPath()} variant="default">
            Go to the set-up
          </ButtonLink>
        </EmptyState.Actions>
      </EmptyState>
    </Panel>
  );
}
