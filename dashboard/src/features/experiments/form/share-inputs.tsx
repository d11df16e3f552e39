import { NumberInput, type NumberInputProps, Text } from '@mantine/core';
import { type ReactNode, use } from 'react';
import { formatShare, sum } from '../../../ui/figures';
import { stepsAhead } from '../../steering/ramp';
import { ExperimentContext } from '../experiments';

/** A typed comma is the decimal mark, so that 0,5 never becomes 5. */
export const plain = {
  allowNegative: false,
  allowedDecimalSeparators: ['.', ','],
  hideControls: true,
  clampBehavior: 'none',
} satisfies NumberInputProps;

export function TrafficInput(props: NumberInputProps): ReactNode {
  const experiment = use(ExperimentContext);
  const isRamping = experiment && experiment.status !== 'draft' && stepsAhead(experiment).length > 0;
  return (
    <NumberInput
      label="Traffic"
      description={`The share of units that take part, from 0.01% to 100%.${isRamping ? ' Changing it cancels the scheduled ramp.' : ''}`}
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
