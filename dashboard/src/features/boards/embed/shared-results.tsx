import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Reply } from '../../../api/client';
import { countOf } from '../../../ui/figures';
import { Page, Panel, Section } from '../../../ui/page';
import { formatTime } from '../../../ui/time';
import { MetricTable } from '../../results/metrics/table';
import { RecommendationBadge } from '../../results/recommendation';

const roles = { goal: 'Goals', guardrail: 'Guardrails', exploratory: 'Exploratory metrics' };

export function SharedResults({
  name,
  result,
  timeZone,
}: NonNullable<Reply<'SharedController_open'>['experiment']> & { timeZone: string }): ReactNode {
  if (!result) return <Page title={name} lead="This experiment has not started yet." />;
  const units = result.variants.map(({ key, units }) => `${countOf(units, 'unit')} in ${key}`).join(', ');
  return (
    <Page
      title={name}
      badge={<RecommendationBadge result={result} />}
      lead={`${units}, as of ${formatTime(result.asOf, timeZone, 'minute')}.`}
    >
      <Panel>
        <Text fz="lg" fw={500} className="wraps">
          {result.summary}
        </Text>
      </Panel>
      {Object.entries(roles).map(([role, title]) => {
        const metrics = result.metrics.filter((metric) => metric.role === role);
        return (
          metrics.length > 0 && (
            <Section key={role} title={title}>
              <MetricTable label={title} report={{ ...result, metrics }} />
            </Section>
          )
        );
      })}
      <Text size="xs" c="dimmed">
        {result.regime.description}
      </Text>
    </Page>
  );
}
