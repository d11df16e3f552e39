import { useComputedColorScheme } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { optionOf } from './option';
import { CHART_HEIGHT, type Plot } from './plot';
import { useChart } from './use-chart';

export default function LineChart({ plot }: { plot: Plot }): ReactNode {
  const scheme = useComputedColorScheme();
  const frame = useChart(useMemo(() => optionOf(plot, scheme), [plot, scheme]));
  return (
    <div
      ref={frame}
      role="img"
      aria-label={plot.description}
      style={{ height: CHART_HEIGHT, overflow: 'hidden' }}
    />
  );
}
