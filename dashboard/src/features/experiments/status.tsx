import { Badge } from '@mantine/core';
import { Pause, Pencil, Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatShare } from '../../ui/figures';
import { heldOutShare } from '../designs/neighbours';
import type { Experiment } from './experiments';

export const statuses = ['running', 'paused', 'draft', 'stopped'] as const;

export const statusLooks = {
  running: { label: 'Running', color: 'teal', Icon: Play },
  paused: { label: 'Paused', color: 'orange', Icon: Pause },
  draft: { label: 'Draft', color: 'gray', Icon: Pencil },
  stopped: { label: 'Stopped', color: 'indigo', Icon: Square },
};

export function StatusBadge({ status }: Pick<Experiment, 'status'>): ReactNode {
  const { label, color, Icon } = statusLooks[status];
  return (
    <Badge color={color} leftSection={<Icon size={11} />}>
      {label}
    </Badge>
  );
}

/** Who gets what just now. */
export function servingOf({ status, traffic, chosen, control, holdout, variants }: Experiment): string {
  if (holdout && status === 'running') return `${formatShare(heldOutShare(variants))} held out`;
  return status === 'running' ? `${traffic}% of traffic` : `Everyone gets “${chosen ?? control}”`;
}
