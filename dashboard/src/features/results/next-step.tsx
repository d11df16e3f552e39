import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { StopDialog } from '../experiments/controls/stop-dialog';
import { endOf, useExperiment } from '../experiments/experiments';
import { recommendedVariant } from './recommendation';
import type { Result } from './results';

export function NextStep({ result }: { result: Result }): ReactNode {
  const isOpen = endOf(useExperiment(), result.run.number) === null;
  const variant = recommendedVariant(result);
  if (!isOpen || variant === undefined) return null;
  return (
    <DialogButton label={`Stop and serve “${variant}”`} variant="filled" size="xs" mt={4} maw="100%">
      {(close) => <StopDialog suggested={variant} onClose={close} />}
    </DialogButton>
  );
}
