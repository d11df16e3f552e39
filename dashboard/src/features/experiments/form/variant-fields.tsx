import { Button, CloseButton, Group, Input, NativeSelect, Textarea, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { valueTypes } from '../../../ui/typed-value';
import { WeightInput } from './share-inputs';
import type { ExperimentForm, Values } from './values';
import { shownValue } from './variant-value';

export function variantOptions({ variants }: Values): { value: string; label: string }[] {
  return variants.map(({ id, key }) => ({ value: id, label: key }));
}

export function VariantFields({ form }: { form: ExperimentForm }): ReactNode {
  const { variants } = form.values;
  const add = (): void => {
    const id = Math.max(...variants.map((variant) => Number(variant.id))) + 1;
    form.insertListItem('variants', {
      id: String(id),
      key: `treatment-${id}`,
      value: null,
      weight: variants.at(-1)?.weight ?? '',
    });
  };
  return (
    <>
      <Group align="flex-start" grow>
        <NativeSelect
          label="Type of value"
          data={Object.entries(valueTypes).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('valueType')}
        />
        <NativeSelect label="Control" data={variantOptions(form.values)} {...form.getInputProps('control')} />
      </Group>
      {variants.map((variant, position) => (
        <VariantRow key={variant.id} form={form} variant={variant} position={position} />
      ))}
      {form.errors.variants && <Input.Error role="alert">{form.errors.variants}</Input.Error>}
      <Button variant="default" size="xs" w="fit-content" leftSection={<Plus size={14} />} onClick={add}>
        Add a variant
      </Button>
    </>
  );
}

interface RowProps {
  form: ExperimentForm;
  variant: Values['variants'][number];
  position: number;
}

function VariantRow({ form, variant, position }: RowProps): ReactNode {
  const { variants, valueType, control, forced } = form.values;
  const path = `variants.${position}`;
  const value = {
    label: 'Value',
    flex: '2 1 9rem',
    ...form.getInputProps(`${path}.value`),
    value: shownValue(variant, position, valueType),
  };
  const remove = (): void => {
    form.removeListItem('variants', position);
    form.setValues({ forced: forced.filter((user) => user.variant !== variant.id) });
  };
  const isNeeded = variants.length <= 2 || variant.id === control;
  return (
    <Group
      role="group"
      aria-label={`Variant ${position + 1}`}
      align="flex-start"
      gap="xs"
      pt="sm"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <TextInput label="Variant" flex="1 1 9rem" {...form.getInputProps(`${path}.key`)} />
      {valueType === 'boolean' ? (
        <NativeSelect data={['false', 'true']} {...value} />
      ) : (
        <Textarea autosize maxRows={10} spellCheck={false} {...value} />
      )}
      <WeightInput label="Weight" w="8.5rem" all={variants} {...form.getInputProps(`${path}.weight`)} />
      {variants.length > 2 && (
        <CloseButton mt={29} aria-label={`Remove ${variant.key}`} disabled={isNeeded} onClick={remove} />
      )}
    </Group>
  );
}
