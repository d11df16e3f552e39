import { Box, Divider, Flex, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Health } from './health';
import { NextStep } from './next-step';
import { PlanProgress } from './plan-progress';
import { RecommendationBadge } from './recommendation';
import type { Result } from './results';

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
