import { Badge } from '@mantine/core';
import {
  CircleDashed,
  Hourglass,
  type LucideIcon,
  Minus,
  Shield,
  ShieldAlert,
  ShieldCheck,
  ThumbsDown,
  ThumbsUp,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { formatShare } from '../../../ui/figures';
import { formatP } from '../effects';
import { Figure } from './figure';
import type { Row } from './rows';

const looks = {
  better: { label: 'Better', color: 'teal', Icon: ThumbsUp },
  worse: { label: 'Worse', color: 'red', Icon: ThumbsDown },
  flat: { label: 'No clear change', color: 'gray', Icon: Minus },
  no_verdict: { label: 'No verdict', color: 'gray', Icon: CircleDashed },
  breached: { label: 'Harmed', color: 'red', Icon: ShieldAlert },
  open: { label: 'Not yet safe', color: 'orange', Icon: Hourglass },
  safe: { label: 'Safe', color: 'teal', Icon: ShieldCheck },
  clear: { label: 'No harm seen', color: 'gray', Icon: Shield },
};

export function lookOf({ guardrail, verdict }: Row): { label: string; color: string; Icon: LucideIcon } {
  return looks[verdict === 'no_verdict' ? verdict : (guardrail ?? verdict)];
}

function groundsOf({ metric: { margin }, adjustedP }: Row): string | null {
  if (margin !== null) return `Margin: ${formatShare(margin)}`;
  return adjustedP === null ? null : formatP(adjustedP);
}

export function Verdict({ row, isTrusted }: { row: Row; isTrusted: boolean }): ReactNode {
  const { label, color, Icon } = isTrusted ? lookOf(row) : looks.no_verdict;
  return (
    <Figure note={isTrusted && groundsOf(row)}>
      <Badge color={color} leftSection={<Icon size={11} />}>
        {label}
      </Badge>
    </Figure>
  );
}
