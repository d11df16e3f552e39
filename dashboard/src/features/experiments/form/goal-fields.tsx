import { Divider } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../ui/dialog-button';
import { Loaded } from '../../../ui/loaded';
import { MetricDialog } from '../../metrics/editor/metric-dialog';
import { useMetrics } from '../../metrics/metrics';
import { PlanFields } from '../../planning/plan-fields';
import { AnalysisFields } from './analysis-fields';
import { MetricRoles } from './metric-roles';
import type { ExperimentForm } from './values';

export function GoalFields({ form }: { form: ExperimentForm }): ReactNode {
  return (
    <>
      <Loaded query={useMetrics()} height={60}>
        {(metrics) => <MetricRoles form={form} metrics={metrics} />}
      </Loaded>
      <DialogButton label="Define a metric" size="xs" w="fit-content" leftSection={<Plus size={14} />}>
        {(close) => <MetricDialog onSaved={({ key }) => form.insertListItem('goals', key)} onClose={close} />}
      </DialogButton>
      <AnalysisFields form={form} />
      <Divider color="var(--line)" />
      <PlanFields form={form} />
    </>
  );
}
