import { Checkbox, TextInput } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Reply } from '../../../api/client';
import { ValueField } from '../../../ui/value-field';
import { DatasetSelect, FieldInput, FieldRows } from '../field-inputs';

export type Viewer = NonNullable<Reply<'LinksController_update'>['viewer']>;

export const anyone: Viewer = { attributes: {}, filters: [], masked: [] };

export function describeViewer(viewer: Viewer | null): string {
  if (!viewer) return 'All that the team sees';
  const limits = [
    ...viewer.filters.map(({ dataset, condition }) => `${dataset} where ${condition}`),
    ...Object.entries(viewer.attributes).map(([name, value]) => `viewer.${name} is ${JSON.stringify(value)}`),
    ...viewer.masked.map(({ field }) => `without ${field}`),
  ];
  return limits.join('; ') || 'What the datasets allow';
}

interface Props {
  value: Viewer | null;
  /** By their paths in the request. */
  faults: FormErrors;
  onChange: (viewer: Viewer | null) => void;
}

function Limits({ value, faults, onChange }: Props & { value: Viewer }): ReactNode {
  const { attributes, filters, masked } = value;
  const set = (fields: Partial<Viewer>): void => onChange({ ...value, ...fields });
  return (
    <>
      <FieldRows
        label="Row filters"
        description="Each limits a dataset and those that join it. With any, a tile on another dataset is not shown."
        noun="row filter"
        onAdd={() => set({ filters: [...filters, { dataset: 'events', condition: '' }] })}
        onRemove={(at) => set({ filters: filters.toSpliced(at, 1) })}
        rows={filters.map((filter, at) => (
          <>
            <DatasetSelect
              aria-label={`Dataset of row filter ${at + 1}`}
              value={filter.dataset}
              onChange={({ target }) =>
                set({ filters: filters.with(at, { ...filter, dataset: target.value }) })
              }
            />
            <TextInput
              aria-label={`Condition of row filter ${at + 1}`}
              placeholder='properties.region == "north"'
              flex="1 1 12rem"
              spellCheck={false}
              classNames={{ input: 'mono' }}
              error={faults[`viewer.filters.${at}.condition`]}
              value={filter.condition}
              onChange={({ target }) =>
                set({ filters: filters.with(at, { ...filter, condition: target.value }) })
              }
            />
          </>
        ))}
      />
      <FieldRows
        label="Masks"
        description="These fields read as empty."
        noun="mask"
        onAdd={() => set({ masked: [...masked, { dataset: 'events', field: '' }] })}
        onRemove={(at) => set({ masked: masked.toSpliced(at, 1) })}
        rows={masked.map((mask, at) => (
          <>
            <DatasetSelect
              aria-label={`Dataset of mask ${at + 1}`}
              value={mask.dataset}
              onChange={({ target }) => set({ masked: masked.with(at, { ...mask, dataset: target.value }) })}
            />
            <FieldInput
              aria-label={`Field of mask ${at + 1}`}
              dataset={mask.dataset}
              error={faults[`viewer.masked.${at}.field`]}
              value={mask.field}
              onChange={(field) => set({ masked: masked.with(at, { ...mask, field }) })}
            />
          </>
        ))}
      />
      <ValueField
        type="object"
        label="Attributes"
        description="What a row filter reads as viewer.region and so on."
        placeholder='{"region": "north"}'
        value={Object.keys(attributes).length > 0 ? attributes : undefined}
        onChange={(given = {}) => set({ attributes: given as Viewer['attributes'] })}
      />
    </>
  );
}

export function ViewerFields({ value, ...rest }: Props): ReactNode {
  return (
    <>
      {value && <Limits value={value} {...rest} />}
      <Checkbox
        label="Show all that the team sees"
        description="Lifts the datasets’ own row filters and masks too."
        checked={!value}
        onChange={() => rest.onChange(value ? null : anyone)}
      />
    </>
  );
}
