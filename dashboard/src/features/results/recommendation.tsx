import { Badge, type BadgeProps } from '@mantine/core';
import { CircleHelp, Equal, Hourglass, OctagonAlert, Rocket, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Result } from './results';

/** Where the variants differ, the first of these that any of them has stands for the experiment. */
const recommendations = {
  unhealthy: { label: 'Do not act', color: 'red', Icon: OctagonAlert },
  ship: { label: 'Ship', color: 'teal', Icon: Rocket },
  roll_back: { label: 'Roll back', color: 'red', Icon: Undo2 },
  keep_running: { label: 'No verdict yet', color: 'indigo', Icon: Hourglass },
  no_difference: { label: 'No difference', color: 'gray', Icon: Equal },
  inconclusive: { label: 'Inconclusive', color: 'gray', Icon: CircleHelp },
};

export function RecommendationBadge({
  result,
  size,
}: {
  result: { variants: Pick<Result['variants'][number], 'recommendation'>[] };
  size?: BadgeProps['size'];
}): ReactNode {
  const looks = Object.entries(recommendations).find(([kind]) =>
    result.variants.some(({ recommendation }) => recommendation === kind),
  )?.[1];
  return (
    looks && (
      <Badge size={size} color={looks.color} leftSection={<looks.Icon size="1em" />}>
        {looks.label}
      </Badge>
    )
  );
}

/** The variant for everyone, once the evidence leaves one choice: the only winner, or the control if all others lose. */
export function recommendedVariant({ variants, control }: Result): string | undefined {
  const others = variants.filter(({ key }) => key !== control);
  if (others.every(({ recommendation }) => recommendation === 'roll_back')) return control;
  const winners = others.filter(({ recommendation }) => recommendation === 'ship');
  return winners.length === 1 ? winners[0]?.key : undefined;
}
