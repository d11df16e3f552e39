import { Button, EmptyState, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { countOf, sum } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { ProblemAlert } from '../../ui/problem-alert';
import { Ago } from '../../ui/time';
import { useScope } from '../team/scope';
import { formatBytes, formatDuration } from './amounts';
import { type Rollup, RollupTable } from './rollup-table';

const POLL_MS = 3000;

function sentenceOf(rollups: readonly Rollup[]): string {
  const total = (figure: 'savedMs' | 'upkeepMs' | 'bytes'): number => sum(rollups.map((one) => one[figure]));
  const subject = `${countOf(rollups.length, 'roll-up')} ${rollups.length === 1 ? 'has' : 'have'}`;
  const cost = `${formatDuration(total('upkeepMs'))} of upkeep and ${formatBytes(total('bytes'))}`;
  return `${subject} saved an estimated ${formatDuration(total('savedMs'))} of waiting, for ${cost}.`;
}

export function AccelerationTab(): ReactNode {
  const { path } = useScope();
  const overview = useQuery({
    queryKey: ['acceleration', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/acceleration`, { params: { path } })),
    refetchInterval: POLL_MS,
  });
  const plan = useWrite(() =>
    unwrap(api.POST(`${ENVIRONMENT}/acceleration/plan`, { params: { path }, body: {} })),
  );
  return (
    <Section
      title="Roll-ups"
      lead="Liftgate stores summaries for the kinds of query that are slow, and drops those that go unused. Answers stay exact and current."
      actions={
        <Button variant="default" loading={plan.isPending} onClick={() => plan.mutate()}>
          Plan now
        </Button>
      }
    >
      <ProblemAlert error={plan.error} title="The planner did not finish" />
      <Loaded query={overview}>
        {({ rollups, usedBytes, budgetBytes, plannedAt }) => (
          <>
            {rollups.length > 0 ? (
              <>
                <Text fw={600}>{sentenceOf(rollups)}</Text>
                <RollupTable rollups={rollups} />
              </>
            ) : (
              <EmptyState
                py="xl"
                icon={<Gauge />}
                title="No roll-ups"
                description={
                  budgetBytes > 0
                    ? 'One is built about a minute after a slow query that it would speed up.'
                    : 'They are turned off, since LIFTGATE_ROLLUP_GB is 0.'
                }
              />
            )}
            <Text size="sm" c="dimmed">
              All environments together use {formatBytes(usedBytes)} of {formatBytes(budgetBytes)}.
              {plannedAt && (
                <>
                  {' '}
                  The planner last ran <Ago at={plannedAt} />.
                </>
              )}
            </Text>
          </>
        )}
      </Loaded>
    </Section>
  );
}
