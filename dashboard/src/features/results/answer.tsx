import { Box, Divider, Flex, Group, List, Paper, Stack, Text } from '@mantine/core';
import { CircleCheck, Hourglass, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { Time } from '../../ui/time';
import { StopDialog } from '../experiments/controls/stop-dialog';
import { endOf, useExperiment } from '../experiments/experiments';
import { PlanProgress } from './plan-progress';
import { RecommendationBadge, recommendedVariant } from './recommendation';
import type { Result } from './results';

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

function NextStep({ result }: { result: Result }): ReactNode {
  const isOpen = endOf(useExperiment(), result.run.number) === null;
  const variant = recommendedVariant(result);
  if (!isOpen || variant === undefined) return null;
  return (
    <DialogButton label={`Stop and serve “${variant}”`} variant="filled" size="xs" mt={4} maw="100%">
      {(close) => <StopDialog suggested={variant} onClose={close} />}
    </DialogButton>
  );
}

export function Answer({ result }: { result: Result }): ReactNode {
  return (
    <Paper component="section" aria-label="Answer" withBorder style={{ overflow: 'hidden' }}>
      <Health result={result} />
      <Divider color="var(--line)" />
      <Flex
        p={{ base: 'md', sm: 'lg' }}
        gap={{ base: 'lg', sm: 48 }}
        direction={{ base: 'column', sm: 'row' }}
      >
        <Stack gap="xs" flex={1} miw={0} align="flex-start">
          <RecommendationBadge result={result} size="lg" />
          <Text fz={{ base: 'md', sm: 'xl' }} fw={500} lh={1.45} className="wraps">
            {result.summary}
          </Text>
          <NextStep result={result} />
        </Stack>
        <Box w={{ sm: '17rem' }}>
          <PlanProgress result={result} />
        </Box>
      </Flex>
    </Paper>
  );
}
