import { Checkbox, Divider, Stack } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../ui/dialog-button';
import { Loaded } from '../../../ui/loaded';
import { MetricDialog } from '../../metrics/metric-dialog';
import { describeMetric, useMetrics } from '../../metrics/metrics';
import { PlanFields } from '../../planning/plan-fields';
import type { ExperimentForm } from './values';

export function GoalFields({ form }: { form: ExperimentForm }): ReactNode {
  return (
    <>
      <Loaded query={useMetrics()} height={60}>
        {(metrics) => (
          <Checkbox.Group
            label="Goals"
            description={
              metrics.length === 0 && 'This project has no metrics yet. Define the first one here.'
            }
            {...form.getInputProps('goals')}
          >
            <Stack gap="xs" mt={6} className="wraps">
              {metrics.map((metric) => (
                <Checkbox
                  key={metric.key}
                  value={metric.key}
                  label={metric.name ?? metric.key}
                  description={describeMetric(metric)}
                />
              ))}
            </Stack>
          </Checkbox.Group>
        )}
      </Loaded>
      <DialogButton label="Define a metric" size="xs" w="fit-content" leftSection={<Plus size={14} />}>
        {(close) => <MetricDialog onSaved={({ key }) => form.insertListItem('goals', key)} onClose={close} />}
      </DialogButton>
      <Divider color="var(--line)" />
      <PlanFields form={form} />
    </>
  );
}

