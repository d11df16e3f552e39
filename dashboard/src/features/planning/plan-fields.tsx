import { Alert, NumberInput, SimpleGrid, Text, TextInput, Title } from '@mantine/core';
import { Calculator, TriangleAlert } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { ExperimentContext } from '../experiments/experiments';
import type { ExperimentForm } from '../experiments/form/values';
import { useScope } from '../team/scope';
import { designOf } from './inquiry';
import { PlannerDialog } from './planner-dialog';

export function PlanFields({ form }: { form: ExperimentForm }): ReactNode {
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
      {form.values.design !== 'switchback' && (
        <DialogButton
          label="Work out the size"
          size="xs"
          w="fit-content"
          leftSection={<Calculator size={14} />}
        >
          {(close) => (
            <PlannerDialog
              design={designOf(form.values)}
              onPlan={(units) => form.setFieldValue('plan.units', units)}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
      {(status === 'running' || status === 'paused') && form.isDirty('plan') && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          Changing the plan during a run gives up its final look, for good. To plan afresh, restart the
          experiment.
        </Alert>
      )}
    </>
  );
}
