import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { Remark } from '../../ui/remark';
import { Time } from '../../ui/time';
import { useExperiment } from '../experiments/experiments';
import { ShipDialog } from '../steering/ship-dialog';
import { SteeringRemarks } from '../steering/steering-remarks';
import { recommendedVariant } from './recommendation';
import type { Result } from './results';

function Shipped({ variant, conclusion, warning, by, at }: NonNullable<Result['shipped']>): ReactNode {
  return (
    <ul className="remarks" aria-label="Conclusion">
      <Remark tone="good">
        {by} shipped “{variant}” on <Time at={at} precision="day" />, and these results are frozen.
        {conclusion && (
          <Text size="sm" fw={500} mt={4} style={{ whiteSpace: 'pre-line' }}>
            {conclusion}
          </Text>
        )}
      </Remark>
      {warning && <Remark tone="warning">The results did not recommend it.</Remark>}
    </ul>
  );
}

export function NextStep({ result }: { result: Result }): ReactNode {
  const { runs, status } = useExperiment();
  if (result.shipped) return <Shipped {...result.shipped} />;
  if (result.run.number !== runs.at(-1)?.number) return null;
  const variant = recommendedVariant(result);
  const isOver = status === 'stopped';
  const label = isOver
    ? 'Conclude and freeze the results'
    : `${variant === result.control ? 'Keep' : 'Ship'} “${variant}”`;
  return (
    <>
      <SteeringRemarks />
      {(isOver || variant !== undefined) && (
        <DialogButton label={label} variant={isOver ? 'default' : 'filled'} size="xs" mt={4} maw="100%">
          {(close) => <ShipDialog onClose={close} />}
        </DialogButton>
      )}
    </>
  );
}
