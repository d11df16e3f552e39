import { Group, Stack, Text } from '@mantine/core';
import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '../../ui/figures';
import { TextLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { Ago } from '../../ui/time';
import { useExperiment } from '../experiments/experiments';
import { SCOPE, useScope } from '../team/scope';
import { type Arrivals, hasAllArrived, useArrivals } from './results';

interface Check {
  title: string;
  count: number;
  lastSeenAt: string | null;
  problems: string[];
}

function checksOf({ exposures, goals }: Arrivals, unit: string): Check[] {
  const note = (count: number, problem: string): string[] =>
    count > 0 ? [`${formatCount(count)} ${problem}.`] : [];
  const lacksUnit = `cannot count: no ${unit}`;
  const isPerson = unit === 'userId' || unit === 'anonymousId';
  const unlinked = isPerson ? `${lacksUnit}, unless a sign-in links one` : lacksUnit;
  return [
    ...exposures.map(({ key, known, untrusted, withoutUnit, ...seen }) => ({
      ...seen,
      title: `Exposures to ${key}`,
      problems: [
        ...(known ? [] : ['This experiment has no such variant. Check the spelling.']),
        ...note(withoutUnit, lacksUnit),
        ...note(untrusted, 'cannot count: sent with a client key, and the experiment is not public'),
      ],
    })),
    ...goals.map(({ key, event, withoutUnit, withoutValue, ...seen }) => ({
      ...seen,
      title: `“${event}” events, for ${key}`,
      problems: [...note(withoutUnit, unlinked), ...note(withoutValue, 'came without a number to add up')],
    })),
  ];
}

function CheckRow({ title, count, lastSeenAt, problems }: Check): ReactNode {
  const [Icon, colour] =
    problems.length > 0
      ? [TriangleAlert, 'orange']
      : count > 0
        ? [CircleCheck, 'teal']
        : [CircleDashed, 'gray'];
  return (
    <Group component="li" wrap="nowrap" align="flex-start" gap="sm">
      <Icon size={20} color={`var(--mantine-color-${colour}-text)`} />
      <div className="wraps">
        <Text size="sm" fw={500}>
          {title}
        </Text>
        <Text size="xs" c="dimmed">
          {lastSeenAt ? (
            <>
              {formatCount(count)} arrived, the latest <Ago at={lastSeenAt} />.
            </>
          ) : (
            'None yet.'
          )}
        </Text>
        {problems.map((problem) => (
          <Text key={problem} size="xs" fw={600}>
            {problem}
          </Text>
        ))}
      </div>
    </Group>
  );
}

function answerOf(arrivals: Arrivals, unit: string): string {
  const faulty = checksOf(arrivals, unit).filter(({ problems }) => problems.length > 0);
  if (faulty.length > 0) return `Data is arriving, with ${countOf(faulty.length, 'problem')} to look at.`;
  if (!hasAllArrived(arrivals)) return 'Waiting for data. This list updates by itself.';
  return arrivals.goals.length > 0
    ? 'Exposures and every goal’s events have arrived.'
    : 'Exposures have arrived. Add a goal to get a verdict.';
}

export function ArrivalChecks({ title }: { title: string }): ReactNode {
  const { path } = useScope();
  const experiment = useExperiment();
  const unit = experiment.switchback?.region ?? experiment.unit;
  const arrivals = useArrivals();
  return (
    <Section title={title} lead={<span role="status">{arrivals.data && answerOf(arrivals.data, unit)}</span>}>
      <Loaded query={arrivals} height={100}>
        {(data) => (
          <Stack component="ul" gap="sm" p={0} m={0}>
            {checksOf(data, unit).map((check) => (
              <CheckRow key={check.title} {...check} />
            ))}
          </Stack>
        )}
      </Loaded>
      <Text size="sm" c="dimmed">
        Sent something that is not here? Look among the{' '}
        <TextLink to={`${SCOPE}/events`} params={path} search={{ show: 'rejected' }} underline="always">
          rejected events
        </TextLink>
        .
      </Text>
    </Section>
  );
}
