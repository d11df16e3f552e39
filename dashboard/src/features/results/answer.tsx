import { Badge, Box, Divider, Flex, Group, List, Paper, Stack, Text } from '@mantine/core';
import {
  CircleCheck,
  CircleHelp,
  Equal,
  Hourglass,
  OctagonAlert,
  Rocket,
  TriangleAlert,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Time } from '../../ui/time';
import { PlanProgress } from './plan-progress';
import type { Result } from './results';

const recommendations = {
  unhealthy: { label: 'Do not act', color: 'red', Icon: OctagonAlert },
  ship: { label: 'Ship', color: 'teal', Icon: Rocket },
  roll_back: { label: 'Roll back', color: 'red', Icon: Undo2 },
  keep_running: { label: 'No verdict yet', color: 'indigo', Icon: Hourglass },
  no_difference: { label: 'No difference', color: 'gray', Icon: Equal },
  inconclusive: { label: 'Inconclusive', color: 'gray', Icon: CircleHelp },
};

function Health({ result: { health, run, progress } }: { result: Result }): ReactNode {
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
          <List size="sm" mt={4} p={0}>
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

export function Answer({ result }: { result: Result }): ReactNode {
  const looks = Object.entries(recommendations).find(([kind]) =>
    result.variants.some(({ recommendation }) => recommendation === kind),
  )?.[1];
  return (
    <Paper component="section" aria-label="Answer" withBorder style={{ overflow: 'hidden' }}>
      <Health result={result} />
      <Divider color="var(--line)" />
      <Flex
        p={{ base: 'md', sm: 'lg' }}
        gap={{ base: 'lg', sm: 48 }}
        direction={{ base: 'column', sm: 'row' }}
      >
        <Stack gap="xs" flex={1}>
          {looks && (
            <Badge size="lg" color={looks.color} leftSection={<looks.Icon size={14} />}>
              {looks.label}
            </Badge>
          )}
          <Text fz={{ base: 'md', sm: 'xl' }} fw={500} lh={1.45} className="wraps">
            {result.summary}
          </Text>
        </Stack>
        <Box w={{ sm: '17rem' }}>
          <PlanProgress result={result} />
        </Box>
      </Flex>
    </Paper>
  );
}
