import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client';
import { DialogButton } from '../../../ui/dialog-button';
import { ButtonLink } from '../../../ui/links';
import { RemovalDialog } from '../../../ui/removal';
import { LinksDialog } from '../../boards/links/links-dialog';
import { ShipDialog } from '../../steering/ship-dialog';
import { SCOPE } from '../../team/scope';
import {
  EXPERIMENT_API,
  EXPERIMENT_PAGE,
  type Experiment,
  experimentQuery,
  useExperiment,
  useExperimentPath,
} from '../experiments';
import { StepDialog } from './step-dialog';
import { StopDialog } from './stop-dialog';
import { TrafficDialog } from './traffic-dialog';

const dialogs = {
  Delete: (close) => <DeleteDialog onClose={close} />,
  Start: (close) => <StepDialog step="start" onClose={close} />,
  Pause: (close) => <StepDialog step="pause" onClose={close} />,
  Resume: (close) => <StepDialog step="resume" onClose={close} />,
  Restart: (close) => <StepDialog step="restart" onClose={close} />,
  Traffic: (close) => <TrafficDialog onClose={close} />,
  Ship: (close) => <ShipDialog onClose={close} />,
  Stop: (close) => <StopDialog onClose={close} />,
  'Serve another variant': (close) => <StopDialog onClose={close} />,
} satisfies Record<string, (close: () => void) => ReactNode>;

/** The last of each is the usual next step. */
const offered = {
  draft: ['Delete', 'Start'],
  running: ['Traffic', 'Pause', 'Restart', 'Stop', 'Ship'],
  paused: ['Traffic', 'Restart', 'Stop', 'Ship', 'Resume'],
  stopped: ['Serve another variant', 'Restart'],
} as const satisfies Record<Experiment['status'], (keyof typeof dialogs)[]>;

/** Anything else would move the units of the experiments that it covers. */
const forHoldouts: readonly string[] = ['Delete', 'Start', 'Stop', 'Ship'];

export function Controls(): ReactNode {
  const { key, status, holdout } = useExperiment();
  return (
    <>
      <ButtonLink to={`${EXPERIMENT_PAGE}/edit`} params={useExperimentPath()} variant="default" size="xs">
        Edit
      </ButtonLink>
      <DialogButton label="Share" size="xs">
        {(close) => <LinksDialog subject={{ kind: 'experiment', experiment: key }} onClose={close} />}
      </DialogButton>
      {offered[status]
        .filter((label) => !holdout || forHoldouts.includes(label))
        .map((label) => (
          <DialogButton
            key={label}
            label={label}
            size="xs"
            variant={label === 'Start' || label === 'Resume' ? 'filled' : 'default'}
          >
            {dialogs[label]}
          </DialogButton>
        ))}
    </>
  );
}

function DeleteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const path = useExperimentPath();
  const navigate = useNavigate();
  const client = useQueryClient();
  const remove = async (): Promise<void> => {
    await unwrap(api.DELETE(EXPERIMENT_API, { params: { path } }));
    await navigate({ to: `${SCOPE}/experiments`, params: path });
    client.removeQueries({ queryKey: experimentQuery(path).queryKey });
  };
  return (
    <RemovalDialog title="Delete this draft?" action="Delete draft" remove={remove} onClose={onClose}>
      Its metrics stay.
    </RemovalDialog>
  );
}
