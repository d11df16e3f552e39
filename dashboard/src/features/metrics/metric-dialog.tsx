import { Autocomplete, Group, Radio, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, PROJECT, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { Dialog } from '../../ui/dialog';
import { faultsOf, required } from '../../ui/faults';
import { nameAndKey } from '../../ui/key-from-name';
import { ProblemAlert } from '../../ui/problem-alert';
import { useEventNames } from '../events/events';
import { useScope } from '../team/scope';
import { type Metric, propertyOf } from './metrics';

type Values = Pick<Metric, 'kind' | 'direction'> &
  Record<'key' | 'name' | 'description' | 'event' | 'value', string>;

function valuesOf(metric?: Metric): Values {
  const blank = {
    key: '',
    name: '',
    description: '',
    event: '',
    kind: 'conversion',
    direction: 'increase',
  } as const;
  return { ...blank, ...metric, value: (metric && propertyOf(metric)) ?? '' };
}

function metricOf({ kind, value, name, description, ...rest }: Values): Metric {
  const described = { ...rest, name: name.trim() || undefined, description: description || undefined };
  return kind === 'sum'
    ? { ...described, kind, value: `properties.${value.trim()}` }
    : { ...described, kind };
}

interface Props {
  /** The one to edit. */
  metric?: Metric;
  onSaved?: (metric: Metric) => void;
  onClose: () => void;
}

export function MetricDialog({ metric, onSaved, onClose }: Props): ReactNode {
  const { project } = useScope().path;
  const seen = useEventNames().data?.map(({ name }) => name) ?? [];
  const form = useForm({
    initialValues: valuesOf(metric),
    validate: {
      event: required('Name the event'),
      value: (value, { kind }) => (kind === 'sum' ? required('Name the property')(value) : null),
    },
  });
  const save = useWrite(
    (body: Metric) =>
      metric
        ? unwrap(
            api.PUT(`${PROJECT}/metrics/{key}`, { params: { path: { project, key: metric.key } }, body }),
          )
        : unwrap(api.POST(`${PROJECT}/metrics`, { params: { path: { project } }, body })),
    {
      onSuccess: (saved) => {
        onSaved?.(saved);
        onClose();
      },
      onError: (error) => form.setErrors(faultsOf(error)),
    },
  );
  return (
    <Dialog
      title={metric ? 'Edit metric' : 'New metric'}
      action="Save metric"
      size="lg"
      pending={save.isPending}
      onSubmit={form.onSubmit((values) => save.mutate(metricOf(values)))}
      onClose={onClose}
    >
      {metric && (
        <Text size="sm">
          A change also applies to the events so far, in every experiment that has this goal.
        </Text>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label="Name"
          placeholder="Purchase rate"
          data-autofocus
          {...form.getInputProps('name')}
          {...(!metric && { onChange: nameAndKey(form) })}
        />
        <TextInput label="Key" disabled={Boolean(metric)} {...form.getInputProps('key')} />
      </SimpleGrid>
      <Autocomplete
        label="Event"
        description={
          seen.length > 0
            ? 'Pick one that has arrived, or type the name that your code will send.'
            : 'The name that your code will send.'
        }
        placeholder="purchase"
        data={seen}
        limit={20}
        {...form.getInputProps('event')}
      />
      <Radio.Group label="What to measure" {...form.getInputProps('kind')}>
        <Stack gap="xs" mt={6}>
          <Radio value="conversion" label="Conversion" description="Whether a unit does it at all" />
          <Radio value="count" label="Count" description="How many times a unit does it" />
          <Radio
            value="sum"
            label="Sum"
            description="The total of a number on the event, such as an amount"
          />
        </Stack>
      </Radio.Group>
      {form.values.kind === 'sum' && (
        <TextInput
          label="Property to add up"
          description="Reach a nested one with dots: cart.total"
          placeholder="amount"
          {...form.getInputProps('value')}
        />
      )}
      <Radio.Group label="Which way is better" {...form.getInputProps('direction')}>
        <Group mt={6}>
          <Radio value="increase" label="Higher" />
          <Radio value="decrease" label="Lower" />
        </Group>
      </Radio.Group>
      <Textarea label="Description (optional)" autosize {...form.getInputProps('description')} />
      <ProblemAlert error={save.error} beside={Object.keys(form.values)} />
    </Dialog>
  );
}
