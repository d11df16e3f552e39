import { Group, NativeSelect, NumberInput, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { timeUnits } from '../description';
import type { MetricForm } from './values';

interface Props {
  form: MetricForm;
  field: 'after' | 'window';
  label: string;
  placeholder: string;
}

const units = Object.entries(timeUnits).map(([value, noun]) => ({ value, label: `${noun}s` }));

function LengthField({ form, field, ...words }: Props): ReactNode {
  return (
    <Group gap={6} wrap="nowrap" align="flex-start">
      <NumberInput
        {...words}
        flex={1}
        allowNegative={false}
        hideControls
        {...form.getInputProps(`${field}.count`)}
      />
      <NativeSelect
        aria-label={`${words.label}, in`}
        data={units}
        mt={25}
        {...form.getInputProps(`${field}.unit`)}
      />
    </Group>
  );
}

export function WindowFields({ form }: { form: MetricForm }): ReactNode {
  const isRetention = form.values.kind === 'retention';
  return (
    <div>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <LengthField
          form={form}
          field="after"
          label="Starts after"
          placeholder={isRetention ? '7' : 'At once'}
        />
        <LengthField form={form} field="window" label="Lasts for" placeholder="No end" />
      </SimpleGrid>
      <Text size="xs" c="dimmed" mt={6}>
        The window in which events count, from each unit’s first exposure. A unit joins the results once its
        window has closed.
      </Text>
    </div>
  );
}
