import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { Value } from '../../ui/value';

/** The attributes of a logged request. */
export function Inputs({ of }: { of: readonly Schemas['InputValue'][] }): ReactNode {
  return (
    <Group gap="xs" flex={1} miw={0} style={{ rowGap: 2 }}>
      {of.length === 0 && (
        <Text size="xs" c="dimmed">
          None
        </Text>
      )}
      {of.map(({ attribute, value, masked }, at) => (
        <Text key={at} size="xs" c="dimmed" className="wraps">
          {attribute} {masked ? <i>masked</i> : value === null ? <i>missing</i> : <Value of={value} />}
        </Text>
      ))}
    </Group>
  );
}
