import { SimpleGrid, Skeleton, Text } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import { formatCount, listOf } from '../../ui/figures';
import { Loaded } from '../../ui/loaded';
import { Section } from '../../ui/page';
import { CHART_HEIGHT, type Plot } from './chart/plot';
import { liftPlot, unitsPlot } from './chart/timeline-plots';
import { type LookProps, type Timeline, useTimeline } from './results';

const LineChart = lazy(() => import('./chart/line-chart'));

export function Chart({ plot }: { plot: Plot }): ReactNode {
  if (plot.lines.every(({ points }) => points.every((point) => point === undefined))) {
    return (
      <Text size="sm" c="dimmed" ta="center" py={80}>
        There is too little data to chart yet.
      </Text>
    );
  }
  return (
    <Suspense fallback={<Skeleton height={CHART_HEIGHT} />}>
      <LineChart plot={plot} />
    </Suspense>
  );
}

export function Trends({ result, metric: goal }: LookProps): ReactNode {
  const { metrics, variants } = result.later ?? result;
  const timeline = useTimeline(result, goal?.key);
  const chart = (plotOf: (data: Timeline) => Plot): ReactNode => (
    <Loaded query={timeline} height={CHART_HEIGHT}>
      {(data) => <Chart plot={plotOf(data)} />}
    </Loaded>
  );
  const isTableDifferent = metrics.length > 1 || variants.length > 2 || result.finalLook.state === 'taken';
  const lead = isTableDifferent
    ? 'Each band stands alone. The verdict rests on the table.'
    : 'The band narrows as evidence builds up.';
  return (
    <SimpleGrid cols={{ base: 1, md: goal ? 2 : 1 }} spacing="lg">
      {goal && (
        <Section title="Lift over time" lead={lead}>
          {chart((data) => liftPlot(data, metrics.find(({ key }) => key === data.metric) ?? goal))}
        </Section>
      )}
      <Section
        title="Exposures over time"
        lead={`Units so far: ${listOf(variants.map(({ key, units }) => `${formatCount(units)} in ${key}`))}.`}
      >
        {chart(unitsPlot)}
      </Section>
    </SimpleGrid>
  );
}
