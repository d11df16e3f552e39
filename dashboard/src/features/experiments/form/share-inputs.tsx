import { NumberInput, type NumberInputProps, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatShare, sum } from '../../../ui/figures';

/** A typed comma is the decimal mark, so that 0,5 never becomes 5. */
const plain = {
  allowNegative: false,
  allowedDecimalSeparators: ['.', ','],
  hideControls: true,
  clampBehavior: 'none',
} satisfies NumberInputProps;

export function TrafficInput(props: NumberInputProps): ReactNode {
  return (
    <NumberInput
      label="Traffic"
      description="The share of units that take part, from 0.01% to 100%."
      rightSection="%"
      styles={{ wrapper: { maxWidth: '9rem' } }}
      {...plain}
      {...props}
    />
  );
}

export function WeightInput({
  all,
  ...props
}: NumberInputProps & { all: readonly { weight: number | string }[] }): ReactNode {
  const share = Number(props.value) / sum(all.map(({ weight }) => Number(weight)));
  const shown = (
    <Text size="xs" c="dimmed" w="100%" ta="right" pr="xs">
      {Number.isFinite(share) && formatShare(share)}
    </Text>
  );
  return (
    <NumberInput
      rightSection={shown}
      rightSectionWidth={62}
      rightSectionPointerEvents="none"
      {...plain}
      {...props}
    />
  );
}
