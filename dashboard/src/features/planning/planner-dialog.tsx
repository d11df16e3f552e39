import { Button, Group, List, Paper, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { Dialog } from '../../ui/dialog';
import { faultsOf } from '../../ui/faults';
import { countOf } from '../../ui/figures';
import { ProblemAlert } from '../../ui/problem-alert';
import { useScope } from '../team/scope';
import { type Design, type Inquiry, inquiryOf, type PlannerValues, startingValues } from './inquiry';
import { PlannerFields } from './planner-fields';

interface Props {
  design: Design;
  onPlan: (units: number) => void;
  onClose: () => void;
}

export function PlannerDialog({ design, onPlan, onClose }: Props): ReactNode {
  const { path } = useScope();
  const forecast = useMutation({
    mutationFn: (body: Inquiry) => unwrap(api.POST(`${ENVIRONMENT}/planner`, { params: { path }, body })),
    onError: (error) => form.setErrors(faultsOf(error)),
  });
  const form = useForm<PlannerValues>({
    initialValues: startingValues(design),
    onValuesChange: () => forecast.reset(),
  });
  const { data } = forecast;
  return (
    <Dialog
      title="How many units, and how long?"
      action="Work it out"
      size="lg"
      pending={forecast.isPending}
      onSubmit={form.onSubmit((values) => forecast.mutate(inquiryOf(values, design)))}
      onClose={onClose}
    >
      <PlannerFields form={form} design={design} />
      <ProblemAlert error={forecast.error} beside={Object.keys(form.values)} />
      <div role="status">
        {data && (
          <Paper component="section" aria-label="Forecast" withBorder p="md">
            <Text fw={500}>{data.summary}</Text>
            <List size="sm" c="dimmed" mt="xs">
              {data.notes.map((note) => (
                <List.Item key={note}>{note}</List.Item>
              ))}
            </List>
            <Group mt="sm">
              <Button
                onClick={() => {
                  onPlan(data.units);
                  onClose();
                }}
              >
                Plan for {countOf(data.units, 'unit')}
              </Button>
            </Group>
          </Paper>
        )}
      </div>
    </Dialog>
  );
}
