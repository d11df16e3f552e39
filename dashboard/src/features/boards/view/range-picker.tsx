import { NativeSelect, TextInput } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import type { Choice } from '../boards';

type Range = Choice['range'];

const presets: Record<string, Range> = {
  'As each tile has it': undefined,
  'Last 24 hours': { last: 24, grain: 'hour' },
  'Last 7 days': { last: 7, grain: 'day' },
  'Last 30 days': { last: 30, grain: 'day' },
  'Last 90 days': { last: 90, grain: 'day' },
  'Last 12 months': { last: 12, grain: 'month' },
};

const BETWEEN = 'Between two days';

interface Props {
  range: Range;
  timeZone: string;
  onChange: (range: Range) => void;
}

export function RangePicker({ range, timeZone, onChange }: Props): ReactNode {
  const days = range && 'first' in range ? range : undefined;
  const name = !range
    ? 'As each tile has it'
    : 'first' in range
      ? BETWEEN
      : `Last ${range.last} ${range.grain}s`;
  const today = DateTime.now().setZone(timeZone);
  const month = { first: today.toFormat('yyyy-MM-01'), final: today.toFormat('yyyy-MM-dd') };
  return (
    <>
      <NativeSelect
        label="Period"
        size="xs"
        data={[...new Set([...Object.keys(presets), BETWEEN, name])]}
        value={name}
        onChange={({ target: { value } }) => onChange(value === BETWEEN ? month : presets[value])}
      />
      {days &&
        (['first', 'final'] as const).map((end) => (
          <TextInput
            key={end}
            type="date"
            size="xs"
            label={end === 'first' ? 'From' : 'To'}
            defaultValue={days[end]}
            onChange={({ target: { value } }) =>
              /^[12]\d{3}-/.test(value) && onChange({ ...days, [end]: value })
            }
          />
        ))}
    </>
  );
}
