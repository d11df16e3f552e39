import { Anchor, Group, Stack, Text } from '@mantine/core';
import { CircleCheck, Hourglass, OctagonAlert, TriangleAlert } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Remark } from '../../ui/remark';
import { Time } from '../../ui/time';
import type { Result } from './results';
import { useView } from './view';

function Findings({ health, run }: Result): ReactNode {
  const [, setView] = useView();
  const show = (by: string): void => {
    setView({ look: 'breakdown', by });
    document.querySelector('[aria-label="Look closer"]')?.scrollIntoView();
  };
  return (
    <Stack component="ul" className="remarks" gap={4} mt={6}>
      {health.findings.map(({ code, severity, message, dimension }) => (
        <Remark key={message} tone={severity}>
          {message}{' '}
          {dimension && (
            <Anchor component="button" inherit underline="always" onClick={() => show(dimension)}>
              Break down by {dimension}
            </Anchor>
          )}
          {code === 'pauses' &&
            run.pauses.map(({ from, to }) => (
              <Fragment key={from}>
                Paused from <Time at={from} /> to <Time at={to} />.{' '}
              </Fragment>
            ))}
        </Remark>
      ))}
    </Stack>
  );
}

export function Health({ result }: { result: Result }): ReactNode {
  const { health, progress } = result;
  const hasFindings = health.findings.length > 0;
  const [Icon, colour, words] = !health.ok
    ? [OctagonAlert, 'red', 'A health check failed.']
    : health.findings.some(({ severity }) => severity === 'warning')
      ? [TriangleAlert, 'orange', 'The split is sound, but the data needs a look.']
      : hasFindings
        ? [CircleCheck, 'teal', 'Healthy, with something to know.']
        : progress.units > 0
          ? [CircleCheck, 'teal', 'Healthy: units are split as the weights say, and each saw one variant.']
          : [Hourglass, 'gray', 'Health checks begin with the first exposure.'];
  return (
    <Group
      role="group"
      aria-label="Health"
      gap="xs"
      wrap="nowrap"
      align="flex-start"
      px={{ base: 'md', sm: 'lg' }}
      py="sm"
      bg={health.ok ? undefined : 'var(--mantine-color-red-light)'}
    >
      <Icon size={18} color={`var(--mantine-color-${colour}-text)`} style={{ marginTop: 1 }} />
      <div className="wraps">
        <Text size="sm" fw={hasFindings ? 600 : undefined}>
          {words}
        </Text>
        {hasFindings && <Findings {...result} />}
      </div>
    </Group>
  );
}
