import { Group, Text } from '@mantine/core';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const tones = {
  error: { label: 'Error', color: 'var(--mantine-color-error)', Icon: CircleAlert },
  warning: { label: 'Warning', color: 'var(--mantine-color-yellow-light-color)', Icon: TriangleAlert },
  note: { label: 'Note', color: 'var(--mantine-color-dimmed)', Icon: Info },
  good: { label: 'Fine', color: 'var(--mantine-color-teal-text)', Icon: CircleCheck },
};

interface Props {
  tone: keyof typeof tones;
  action?: ReactNode;
  children: ReactNode;
}

/** An item of a list with the class `remarks`. */
export function Remark({ tone, action, children }: Props): ReactNode {
  const { label, color, Icon } = tones[tone];
  return (
    <Group component="li" gap="xs" wrap="nowrap" align="flex-start">
      <Icon size={16} color={color} role="img" aria-label={label} style={{ marginTop: 2 }} />
      <Group gap={6} flex={1} miw={0} align="flex-start">
        <Text component="div" size="sm" flex="1 1 14rem" miw={0} className="wraps">
          {children}
        </Text>
        {action}
      </Group>
    </Group>
  );
}
