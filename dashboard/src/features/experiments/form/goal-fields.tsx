import {
  Alert,
  Checkbox,
  Divider,
  NumberInput,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
  Title,
} from '@mantine/core';
import { Plus, TriangleAlert } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { DialogButton } from '../../../ui/dialog-button';
import { Loaded } from '../../../ui/loaded';
import { MetricDialog } from '../../metrics/metric-dialog';
import { describeMetric, useMetrics } from '../../metrics/metrics';
import { useScope } from '../../team/scope';
import { ExperimentContext } from '../experiments';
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

function PlanFields({ form }: { form: ExperimentForm }): ReactNode {
  const { timeZone } = useScope().project;
  const status = use(ExperimentContext)?.status;
  return (
    <>
      <div>
        <Title order={3}>Plan the end (optional)</Title>
        <Text size="sm" c="dimmed" mt={4}>
          You can look at the results whenever you like, with or without a plan. A plan adds one sharper,
          final look when it reaches the size or the date, whichever is first. That finds the same effect with
          about a third fewer units, and can also tell you that there is no difference.
        </Text>
      </div>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NumberInput
          label="Planned units"
          description="Over all variants."
          thousandSeparator=","
          allowDecimal={false}
          allowNegative={false}
          hideControls
          {...form.getInputProps('plan.units')}
        />
        <TextInput
          label="Planned last day"
          description={`In ${timeZone}.`}
          type="date"
          max="9999-12-31"
          {...form.getInputProps('plan.date')}
        />
      </SimpleGrid>
      {(status === 'running' || status === 'paused') && form.isDirty('plan') && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          Changing the plan during a run gives up its final look, for good. To plan afresh, restart the
          experiment.
        </Alert>
      )}
    </>
  );
}
