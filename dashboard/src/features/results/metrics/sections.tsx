import { SegmentedControl, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../../ui/page';
import { useMetrics } from '../../metrics/metrics';
import type { Goal, Result } from '../results';
import { useView } from '../view';
import { exploratoryLead, guardrailLead } from './leads';
import { Odds } from './odds';
import type { Report } from './rows';
import { MetricTable } from './table';

function DataSwitch(): ReactNode {
  const [view, setView] = useView();
  return (
    <SegmentedControl
      aria-label="Data"
      size="xs"
      value={view.data ?? 'final'}
      data={[
        { value: 'final', label: 'Final look' },
        { value: 'all', label: 'All data so far' },
      ]}
      onChange={(value) => setView({ data: value === 'all' ? value : undefined })}
    />
  );
}

const otherRoles = [
  { role: 'guardrail', title: 'Guardrails', leadOf: guardrailLead },
  { role: 'exploratory', title: 'Exploratory metrics', leadOf: exploratoryLead },
] as const;

export function MetricSections({ result }: { result: Result }): ReactNode {
  const [view] = useView();
  const definitions = useMetrics().data;
  const later = view.data === 'all' ? result.later : null;
  const { metrics, regime } = later ?? result;
  const reportOn = (role: Goal['role']): Report => ({
    ...result,
    metrics: metrics.filter((metric) => metric.role === role),
  });
  const goals = reportOn('goal');
  const lead =
    goals.metrics.length === 0
      ? 'This experiment has no goal. Edit it to add one: the events so far will count.'
      : later && 'This includes data that came after the final look. It does not change the answer.';
  return (
    <>
      <Section title="Goals" lead={lead} actions={result.later && <DataSwitch />}>
        {goals.metrics.length > 0 && (
          <>
            <MetricTable label="Goals" report={goals} definitions={definitions} />

            <Odds report={goals} />
            {result.health.ok && (
              <Text size="xs" c="dimmed">
                A range that stays clear of the zero line is evidence of a real effect. {regime.description}
              </Text>
            )}
          </>
        )}
      </Section>
      {otherRoles.map(({ role, title, leadOf }) => {
        const report = reportOn(role);
        return (
          report.metrics.length > 0 && (
            <Section key={role} title={title} lead={result.health.ok && leadOf(report.metrics)}>
              <MetricTable label={title} report={report} definitions={definitions} />

              {role === 'exploratory' && <Odds report={report} />}
            </Section>
          )
        );
      })}
    </>
  );
}
