import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/dialog';
import { harmOf } from '../../steering/harm';
import { type Edit, type Experiment, useExperiment } from '../experiments';
import { RESTART_MEANING, RevisionProblem } from './revision-problem';
import { useRevision } from './use-revision';

interface Step {
  action: string;
  edit: Edit;
  meaning: (experiment: Experiment) => string;
}

const steps = {
  start: {
    action: 'Start',
    edit: { status: 'running' },
    meaning: ({ traffic, goals }) =>
      `${traffic}% of units get a variant within seconds. From then on, changing the unit, the control or the list of variants needs a restart, and the experiment can be stopped but not deleted.` +
      (goals.length === 0 ? ' It has no goal yet, so there is no verdict until you add one.' : ''),
  },
  pause: {
    action: 'Pause',
    edit: { status: 'paused' },
    meaning: ({ control }) =>
      `Everyone gets “${control}” until you resume, and nothing in between counts toward the results.`,
  },
  resume: {
    action: 'Resume',
    edit: { status: 'running' },
    meaning: (experiment) =>
      'Units get the variants that they had before the pause, and the results carry on.' +
      (harmOf(experiment) ? ' It pauses again if the units that come from now on show the same harm.' : '') +
      (experiment.ramp.length > 0 ? ' Steps of the ramp that fell in the pause are skipped.' : ''),
  },
  restart: { action: 'Restart', edit: {}, meaning: () => RESTART_MEANING },
} satisfies Record<string, Step>;

export function StepDialog({ step, onClose }: { step: keyof typeof steps; onClose: () => void }): ReactNode {
  const { action, edit, meaning }: Step = steps[step];
  const revision = useRevision({ onSuccess: onClose });
  const isRestart = step === 'restart';
  return (
    <Dialog
      title={`${action} this experiment?`}
      action={`${action} experiment`}
      danger={isRestart}
      pending={revision.isPending}
      onSubmit={() => (isRestart ? revision.restart(edit) : revision.save(edit))}
      onClose={onClose}
    >
      <Text size="sm">{meaning(useExperiment())}</Text>
      <RevisionProblem revision={revision} edit={() => edit} />
    </Dialog>
  );
}
