import { Group, List, Text } from '@mantine/core';
import { CircleCheck, Hourglass, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Time } from '../../ui/time';
import type { Result } from './results';

export function Health({ result: { health, run, progress } }: { result: Result }): ReactNode {
  const [Icon, colour, words] = !health.ok
    ? [OctagonAlert, 'red', 'A health check failed.']
    : health.warnings.length > 0
      ? [TriangleAlert, 'orange', 'Healthy, with something to know.']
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
        <Text size="sm" fw={health.warnings.length > 0 ? 600 : undefined}>
          {words}
        </Text>
        {health.warnings.length > 0 && (
          <List size="sm" mt={4}>
            {health.warnings.map((warning) => (
              <List.Item key={warning}>{warning}</List.Item>
            ))}
            {run.pauses.map(({ from, to }) => (
              <List.Item key={from}>
                Paused from <Time at={from} /> to <Time at={to} />.
              </List.Item>
            ))}
          </List>
        )}
      </div>
    </Group>
  );
}
