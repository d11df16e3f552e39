import type { ReactNode } from 'react';
import { DataTable } from '../../ui/data-table';
import { listOf } from '../../ui/figures';
import { Section } from '../../ui/page';
import { describeMetric } from '../metrics/description';
import { useMetrics } from '../metrics/metrics';
import { rolesOf, useExperiment } from './experiments';

export function MetricsSummary(): ReactNode {
  const experiment = useExperiment();
  const { varianceReduction, dimensions } = experiment;
  const metrics = useMetrics().data ?? [];
  const rows = rolesOf(experiment).flatMap(({ key, role }) =>
    metrics.filter((metric) => metric.key === key).map((metric) => ({ metric, role })),
  );
  const breakdowns = dimensions.length > 0 ? `Exposures record ${listOf(dimensions)} for breakdowns.` : '';
  return (
    <Section
      title="Metrics"
      lead={`Variance reduction is ${varianceReduction ? 'on' : 'off'}. ${breakdowns}`}
    >
      {rows.length > 0 && (
        <DataTable
          label="Metrics"
          rows={rows}
          rowKey={({ metric }) => metric.key}
          columns={[
            { title: 'Metric', width: '22%', cell: ({ metric }) => metric.name ?? metric.key },
            { title: 'Role', width: '22%', wide: true, cell: ({ role }) => role },
            { title: 'Measures', wide: true, cell: ({ metric }) => describeMetric(metric) },
          ]}
        />
      )}
    </Section>
  );
}
