import { Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { countOf, formatCount } from '../../ui/figures';
import { formatTime } from '../../ui/time';
import { endOf, useExperiment } from '../experiments/experiments';
import { useScope } from '../team/scope';
import type { Result } from './results';

function outlookOf({ progress, finalLook, regime }: Result, endedAt: string | null, zone: string): string {
  const day = (instant: string | null): string | null => instant && `on ${formatTime(instant, zone, 'day')}`;
  const bounds = [
    progress.plannedUnits && `at ${countOf(progress.plannedUnits, 'unit')}`,
    day(progress.plannedDate),
  ].filter(Boolean);
  switch (finalLook.state) {
    case 'unplanned':
      return endedAt
        ? `This run ended ${day(endedAt)}.`
        : 'No planned end. It is safe to look as often as you like.';
    case 'pending':
      return `The final look comes ${bounds.join(' or ')}${progress.finishedUnits < progress.units ? ', once those units have finished their windows' : ''}. It is safe to look before then.`;
    case 'taken':
      return `The final look was taken ${day(finalLook.at)}, ${regime.mode === 'hybrid_final' ? 'and the answer rests on it' : 'but later data or an edit overrules it'}.`;
    case 'forfeited':
      return `The plan was to end ${bounds.join(' or ')}. There is no final look.`;
  }
}

export function PlanProgress({ result }: { result: Result }): ReactNode {
  const endedAt = endOf(useExperiment(), result.run.number);
  const { units, fraction, daysLeft } = result.progress;
  const percent = fraction === null ? null : Math.floor(fraction * 100);
  return (
    <Stack gap={6}>
      <Text size="sm" c="dimmed">
        <Text span fz="xl" fw={600} c="var(--mantine-color-text)">
          {formatCount(units)}
        </Text>{' '}
        {units === 1 ? 'unit' : 'units'}
        {percent !== null && `, ${percent}% of the plan`}
      </Text>
      {percent !== null && <Progress value={percent} size="sm" aria-label="Progress against the plan" />}
      {daysLeft !== null && daysLeft > 0 && (
        <Text size="sm" fw={500}>
          About {countOf(daysLeft, 'day')} left
        </Text>
      )}
      <Text size="xs" c="dimmed">
        {outlookOf(result, endedAt, useScope().project.timeZone)}
      </Text>
    </Stack>
  );
}
