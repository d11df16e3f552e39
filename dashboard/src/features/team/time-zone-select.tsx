import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';

export function TimeZoneSelect(props: SelectProps): ReactNode {
  const zones = new Set(['UTC', props.value ?? 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <Select
      label="Time zone"
      description="Days and times are shown in it."
      searchable
      allowDeselect={false}
      limit={50}
      data={[...zones]}
      {...props}
    />
  );
}
