import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import type { ReactNode } from 'react';

export function UnitField(props: AutocompleteProps): ReactNode {
  return (
    <Autocomplete
      label="Unit"
      data={['userId', 'anonymousId', 'accountId']}
      filter={({ options }) => options}
      styles={{ wrapper: { maxWidth: '16rem' } }}
      {...props}
    />
  );
}
