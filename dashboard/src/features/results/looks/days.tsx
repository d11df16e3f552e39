import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '../../../ui/loaded';
import { Section } from '../../../ui/page';
import { effectPlot } from '../chart/timeline-plots';
import { faultOf } from '../metrics/table';
import type { MetricLookProps } from '../results';
import { Chart } from '../trends';
import { useDays } from './looks';

export function DaysLook({ result, metric }: MetricLookProps): ReactNode {
  const query = useDays(result, metric.key);
  const lead = faultOf(result.health) ?? query.data?.summary;
  return (
    <Section title="Lift by days since exposure" lead={lead}>
      <Loaded query={query} height={250}>
        {({ days }) => (
          <Chart
            plot={effectPlot(metric, 'on each day since first exposure', {
              labels: days.map(({ day }) => `Day ${day}`),
              variants: result.variants.map(({ key }) => key),
              steps: days.map((day) =>
                day.metric.comparisons.map(({ variant, adjustedLift, adjustedDifference }) => ({
                  variant,
                  lift: adjustedLift,
                  difference: adjustedDifference,
                })),
              ),
            })}
          />
        )}
      </Loaded>
      <Text size="xs" c="dimmed">
        Each point counts that day’s events alone, for the units that have finished it. A lift that fades
        suggests novelty, and one that grows, a habit. Later days rest on the earliest units.
      </Text>
    </Section>
  );
}
