import { NativeSelect, TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';

export interface TypeOptions {
  text: string[];
  decimal?: 'point' | 'comma';
}

/** Settles what a file's cells leave open. */
export function TypeFields({
  value,
  onChange,
}: {
  value: TypeOptions;
  onChange: (value: TypeOptions) => void;
}): ReactNode {
  return (
    <>
      <NativeSelect
        label="Decimal mark"
        data={[
          { value: '', label: 'Find out' },
          { value: 'point', label: 'Point: 1.5' },
          { value: 'comma', label: 'Comma: 1,5' },
        ]}
        value={value.decimal ?? ''}
        onChange={({ target }) =>
          onChange({ ...value, decimal: (target.value || undefined) as TypeOptions['decimal'] })
        }
      />
      <TagsInput
        label="Columns to keep as text"
        value={value.text}
        onChange={(text) => onChange({ ...value, text })}
      />
    </>
  );
}
