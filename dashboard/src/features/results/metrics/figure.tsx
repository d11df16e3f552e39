import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Figure({ note, children }: { note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Stack gap={2} align="flex-start">
      <Text component="div" size="sm" fw={500}>
        {children}
      </Text>
      <Text size="xs" c="dimmed">
        {note}
      </Text>
    </Stack>
  );
}
