import { Badge } from '@mantine/core';
import { Pencil, Play, PowerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedDecision } from './decisions';

const looks = {
  live: { label: 'Live', color: 'teal', Icon: Play },
  off: { label: 'Off', color: 'orange', Icon: PowerOff },
  unpublished: { label: 'Unpublished', color: 'gray', Icon: Pencil },
};

export const states = ['live', 'off', 'unpublished'] as const;

export function stateOf({ version, enabled }: ListedDecision): keyof typeof looks {
  if (!enabled) return 'off';
  return version === 0 ? 'unpublished' : 'live';
}

export function StateBadge({ decision }: { decision: ListedDecision }): ReactNode {
  const { label, color, Icon } = looks[stateOf(decision)];
  return (
    <Badge color={color} leftSection={<Icon size={11} />}>
      {label}
    </Badge>
  );
}
