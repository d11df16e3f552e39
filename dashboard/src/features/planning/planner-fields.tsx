import { NativeSelect, NumberInput, type NumberInputProps, SimpleGrid, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { countOf } from '../../ui/figures';
import { plain } from '../experiments/form/share-inputs';
import { useMetrics } from '../metrics/metrics';
import type { Design, PlannerValues } from './inquiry';

const questions = [
  { value: 'effect', label: 'The change that matters' },
  { value: 'days', label: 'The time that I have' },
];

const sources = [
  { value: 'events', label: 'Recent events' },
  { value: 'rate', label: 'A rate that I type' },
  { value: 'mean', label: 'A mean that I type' },
];

export function PlannerFields({
  form,
  design,
}: {
  form: UseFormReturnType<PlannerValues>;
  design: Design;
}): ReactNode {
  const { given, source } = form.values;
  const metrics = useMetrics().data;
  const goals = design.goals.map((key) => ({
    value: key,
    label: metrics?.find((metric) => metric.key === key)?.name ?? key,
  }));
  const number = (field: keyof PlannerValues, label: string, more: NumberInputProps = {}): ReactNode => (
    <NumberInput key={field} label={label} {...plain} {...more} {...form.getInputProps(field)} />
  );
  return (
    <>
      <Text size="sm" c="dimmed">
        For {countOf(design.weights?.length ?? 2, 'variant')} on {design.traffic ?? 100}% of traffic, as the
        form has them.
      </Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect label="Start from" data={questions} {...form.getInputProps('given')} />
        {given === 'effect'
          ? number('effect', 'Smallest change worth finding', { rightSection: '%' })
          : number('days', 'Days')}
        <NativeSelect
          label="Goal"
          data={goals.length > 0 ? goals : [{ value: '', label: 'None chosen yet' }]}
          {...form.getInputProps('metric')}
        />
        <NativeSelect label="Baseline from" data={sources} {...form.getInputProps('source')} />
        {source === 'rate' && number('rate', 'Rate today', { rightSection: '%' })}
        {source === 'mean' && [
          number('mean', 'Mean today', { allowNegative: true }),
          number('deviation', 'Standard deviation'),
        ]}
        <TextInput label="Exposed at the event" placeholder="Any" {...form.getInputProps('trigger')} />
        {number('dailyUnits', 'New units a day', {
          placeholder: 'From recent events',
          thousandSeparator: ',',
          allowDecimal: false,
          allowedDecimalSeparators: [],
        })}
        {number('audience', 'Share in the audience', { rightSection: '%' })}
        {number('power', 'Chance to find it', { rightSection: '%' })}
      </SimpleGrid>
    </>
  );
}
