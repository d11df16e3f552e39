import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import logo from './logo.svg';

export function Logo({ compact }: { compact?: boolean }): ReactNode {
  return (
    <Group gap={8} wrap="nowrap">
      <img src={logo} alt={compact ? 'Liftgate' : ''} width={26} height={26} />
      {!compact && <Text fw={650}>Liftgate</Text>}
    </Group>
  );
}
