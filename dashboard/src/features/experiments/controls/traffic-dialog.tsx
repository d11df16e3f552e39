import { Input, SimpleGrid, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/dialog';
import { faultsOf, required } from '../../../ui/faults';
import { type Edit, useExperiment } from '../experiments';
import { TrafficInput, WeightInput } from '../form/share-inputs';
import { RevisionProblem } from './revision-problem';
import { useRevision } from './use-revision';

interface Values {
  traffic: number | string;
  variants: { key: string; weight: number | string }[];
}

const meanings = {
  drawn: {
    traffic:
      'Raising traffic moves nobody to another variant. Lowering it sends the units that it drops back to the control.',
    weights: 'New weights apply only to the traffic that you add with them.',
  },
  stored: {
    traffic: 'Units that were exposed keep their variant, whatever you change here.',
    weights: 'New weights apply to every unit that comes from now on.',
  },
};

export function TrafficDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { traffic, variants, runs } = useExperiment();
  const meaning = meanings[runs.at(-1)?.sticky ? 'stored' : 'drawn'];
  const form = useForm<Values>({
    initialValues: { traffic, variants },
    validate: { traffic: required('Give a percentage'), variants: { weight: required('Give a weight') } },
  });
  const revision = useRevision({ onSuccess: onClose, onError: (error) => form.setErrors(faultsOf(error)) });
  const weights = new Map(form.values.variants.map(({ key, weight }) => [key, Number(weight)]));
  const edit = (): Edit => ({
    ...(form.isDirty('traffic') && { traffic: Number(form.values.traffic) }),
    ...(form.isDirty('variants') && {
      variants: variants.map((variant) => ({
        ...variant,
        weight: weights.get(variant.key) ?? variant.weight,
      })),
    }),
  });
  return (
    <Dialog
      title="Traffic and weights"
      action="Save"
      pending={revision.isPending}
      onSubmit={form.onSubmit(() => revision.save(edit()))}
      onClose={onClose}
    >
      <Text size="sm">{meaning.traffic}</Text>
      <TrafficInput data-autofocus {...form.getInputProps('traffic')} />
      <Input.Wrapper
        label="Weights"
        labelElement="div"
        description={meaning.weights}
        error={form.errors.variants}
      >
        <SimpleGrid cols={2} mt="xs" spacing="xs">
          {form.values.variants.map(({ key }, position) => (
            <WeightInput
              key={key}
              label={key}
              labelProps={{ fw: 400 }}
              all={form.values.variants}
              {...form.getInputProps(`variants.${position}.weight`)}
            />
          ))}
        </SimpleGrid>
      </Input.Wrapper>
      <RevisionProblem revision={revision} edit={edit} beside={['traffic', 'variants']} />
    </Dialog>
  );
}
