import { Box, Flex, Group, NativeSelect, Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { type FormErrors, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, PROJECT, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Dialog } from '../../../ui/dialog';
import { useFaultFocus } from '../../../ui/faults';
import { nameAndKey } from '../../../ui/key-from-name';
import { ProblemAlert } from '../../../ui/problem-alert';
import { useScope } from '../../team/scope';
import type { Metric } from '../metrics';
import { missingParts, serverFaults } from './faults';
import { kinds } from './kinds';
import { MoreOptions } from './more-options';
import { PreviewPanel } from './preview';
import { SourceFields } from './source-fields';
import { metricOf, valuesOf } from './values';

const termFields = ['event', 'filter', 'value', 'oncePer', 'numerator', 'denominator', 'steps'];

interface Props {
  /** The one to edit. */
  metric?: Metric;
  onSaved?: (metric: Metric) => void;
  onClose: () => void;
}

export function MetricDialog({ metric, onSaved, onClose }: Props): ReactNode {
  const { project } = useScope().path;
  const form = useForm({ initialValues: valuesOf(metric), validate: missingParts });
  const focusFirstFault = useFaultFocus();
  const show = (faults: FormErrors): void => {
    form.setErrors(faults);
    focusFirstFault();
  };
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
      onError: (error) => show(serverFaults(error)),
    },
  );
  return (
    <Dialog
      title={metric ? 'Edit metric' : 'New metric'}
      action="Save metric"
      size="60rem"
      pending={save.isPending}
      isEdited={form.isDirty()}
      onSubmit={form.onSubmit((values) => save.mutate(metricOf(values)), show)}
      onClose={onClose}
    >
      {metric && (
        <Text size="sm">A change also applies to the events so far, in every experiment that uses it.</Text>
      )}
      <Flex gap="lg" direction={{ base: 'column', sm: 'row' }}>
        <Stack flex={1} miw={0}>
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
          <NativeSelect
            label="What to measure"
            description={kinds[form.values.kind].example}
            inputWrapperOrder={['label', 'input', 'description']}
            data={Object.entries(kinds).map(([value, { label }]) => ({ value, label }))}
            {...form.getInputProps('kind')}
          />
          <SourceFields form={form} />
          <Radio.Group label="Which way is better" {...form.getInputProps('direction')}>
            <Group mt={6}>
              <Radio value="increase" label="Higher" />
              <Radio value="decrease" label="Lower" />
            </Group>
          </Radio.Group>
          <MoreOptions form={form} />
        </Stack>
        <Box w={{ sm: '20rem' }}>
          <PreviewPanel values={form.values} />
        </Box>
      </Flex>
      <ProblemAlert error={save.error} beside={[...Object.keys(form.values), ...termFields]} />
    </Dialog>
  );
}
