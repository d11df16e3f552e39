import {
  Autocomplete,
  Checkbox,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import { formatShare } from '../../ui/figures';
import { titleOf, useExperiments } from '../experiments/experiments';
import { plain } from '../experiments/form/share-inputs';
import type { ExperimentForm } from '../experiments/form/values';
import { describeLayer, heldOutShare } from './neighbours';

interface Props {
  form: ExperimentForm;
}

const narrow = { wrapper: { maxWidth: '16rem' } };

const kinds = [
  { value: 'split', label: 'Split test' },
  { value: 'holdout', label: 'Holdout' },
  { value: 'switchback', label: 'Switchback' },
];

export function DesignFields({ form }: Props): ReactNode {
  const { design, variants } = form.values;
  const meanings = {
    split: 'Each unit gets a variant of its own.',
    holdout: `The control, ${formatShare(heldOutShare(variants) || 0)} of units by its weight, stays out of every experiment that names this holdout, even after a winner ships.`,
    switchback:
      'Everyone gets one variant at a time, drawn afresh for each block. For changes by which units affect each other, such as prices.',
  };
  return (
    <>
      <NativeSelect
        label="Design"
        description={meanings[design]}
        data={kinds}
        styles={narrow}
        {...form.getInputProps('design')}
      />
      {design === 'split' && <SplitFields form={form} />}
      {design === 'switchback' && <SwitchbackFields form={form} />}
    </>
  );
}

function SplitFields({ form }: Props): ReactNode {
  const all = useExperiments().data ?? [];
  const { key, heldOutBy } = form.values;
  const layer = form.values.layer.trim();
  const holdouts = all.filter(
    (other) =>
      other.holdout && other.key !== key && (other.status !== 'stopped' || heldOutBy.includes(other.key)),
  );
  return (
    <>
      <Autocomplete
        label="Layer"
        placeholder="None"
        description={`Experiments in one layer share no unit. ${layer ? `In this one, ${describeLayer(layer, all)}.` : 'Leave it empty to overlap with all others.'}`}
        data={[...new Set(all.flatMap((other) => other.layer ?? []))]}
        styles={narrow}
        {...form.getInputProps('layer')}
      />
      {holdouts.length > 0 && (
        <Checkbox.Group
          label="Holdouts"
          description="Their held-out units stay out of this experiment."
          {...form.getInputProps('heldOutBy')}
        >
          <Stack gap="xs" mt={6} className="wraps">
            {holdouts.map((holdout) => (
              <Checkbox key={holdout.key} value={holdout.key} label={titleOf(holdout)} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      <Checkbox
        label="Sticky"
        description="A unit keeps its first variant when traffic or weights change. A backend then asks the server, or needs a store of its own."
        {...form.getInputProps('sticky', { type: 'checkbox' })}
      />
    </>
  );
}

function SwitchbackFields({ form }: Props): ReactNode {
  const minutes = { ...plain, allowDecimal: false, rightSection: 'min', rightSectionWidth: 44 };
  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }}>
      <NumberInput
        label="Block"
        description="How long a variant lasts."
        {...minutes}
        {...form.getInputProps('switchback.blockMinutes')}
      />
      <NumberInput
        label="Washout"
        description="Left out at the start of each."
        {...minutes}
        {...form.getInputProps('switchback.washoutMinutes')}
      />
      <TextInput
        label="Region attribute"
        description="If regions switch separately."
        placeholder="city"
        {...form.getInputProps('switchback.region')}
      />
    </SimpleGrid>
  );
}
