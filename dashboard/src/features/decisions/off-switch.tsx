import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { Dialog } from '../../ui/dialog';
import { DialogButton } from '../../ui/dialog-button';
import { ProblemAlert } from '../../ui/problem-alert';
import { useScope } from '../team/scope';
import { DECISION_API, type ListedDecision } from './decisions';

export function OffSwitch({ decision }: { decision: ListedDecision }): ReactNode {
  const label = decision.enabled ? 'Switch off' : 'Switch on';
  return (
    <DialogButton label={label} aria-label={`${label} ${decision.key}`} size="xs">
      {(close) => <SwitchDialog decision={decision} onClose={close} />}
    </DialogButton>
  );
}

function SwitchDialog({ decision, onClose }: { decision: ListedDecision; onClose: () => void }): ReactNode {
  const path = { ...useScope().path, key: decision.key };
  // Fixed when it opens, so that a colleague's switching does not turn the button into its opposite.
  const [enabled] = useState(!decision.enabled);
  const write = useWrite(
    () => unwrap(api.PUT(`${DECISION_API}/switch`, { params: { path }, body: { enabled } })),
    {
      onSuccess: onClose,
    },
  );
  const action = enabled ? 'Switch on' : 'Switch off';
  return (
    <Dialog
      title={`${action} ${decision.key}?`}
      action={action}
      danger={!enabled}
      pending={write.isPending}
      onSubmit={() => write.mutate()}
      onClose={onClose}
    >
      <Text size="sm">
        {enabled
          ? 'Its live version answers again within seconds.'
          : 'Within seconds every caller gets its off value or, without one, their own fallback. Publishing does not switch it back on.'}
      </Text>
      <ProblemAlert error={write.error} />
    </Dialog>
  );
}
