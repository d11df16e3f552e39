import { Button, CloseButton, Fieldset, NativeSelect, NumberInput, SimpleGrid } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { TermFields } from './term-fields';
import { type MetricForm, termsInUse, typedTerm } from './values';
import { WindowFields } from './window-fields';

const MOST_STEPS = 10;

function Terms({ form }: { form: MetricForm }): ReactNode {
  const terms = termsInUse(form.values);
  if (terms.length === 1) return <TermFields form={form} at={0} />;
  const legends = form.values.kind === 'ratio' ? ['Numerator', 'Denominator'] : [];
  return terms.map(({ id }, at) => (
    <Fieldset key={id} legend={legends[at] ?? `Step ${at + 1}`} pos="relative" p="sm" pt={0} miw={0}>
      {terms.length > 2 && (
        <CloseButton
          aria-label={`Remove step ${at + 1}`}
          size="sm"
          pos="absolute"
          top={-4}
          right={8}
          onClick={() => form.removeListItem('terms', at)}
        />
      )}
      <TermFields form={form} at={at} />
    </Fieldset>
  ));
}

/** What the chosen kind cannot do without. */
export function SourceFields({ form }: { form: MetricForm }): ReactNode {
  const { kind, terms } = form.values;
  return (
    <>
      <Terms form={form} />
      {kind === 'funnel' && terms.length < MOST_STEPS && (
        <Button
          variant="default"
          size="xs"
          w="fit-content"
          leftSection={<Plus size={14} />}
          onClick={() => form.insertListItem('terms', typedTerm())}
        >
          Add a step
        </Button>
      )}
      {kind === 'retention' && <WindowFields form={form} />}
      {kind === 'quantile' && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NumberInput
            label="Percentile"
            placeholder="50 is the median"
            allowNegative={false}
            hideControls
            {...form.getInputProps('percentile')}
          />
          <NativeSelect
            label="Taken over"
            data={[
              { value: 'event', label: 'The events' },
              { value: 'unit', label: 'Each unit’s total' },
            ]}
            {...form.getInputProps('per')}
          />
        </SimpleGrid>
      )}
    </>
  );
}
