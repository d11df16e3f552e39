import type { ReactNode } from 'react';
import { DataTable } from '../../ui/data-table';
import { DialogButton } from '../../ui/dialog-button';
import { countOf } from '../../ui/figures';
import { Section } from '../../ui/page';
import { Time } from '../../ui/time';
import { type Experiment, useExperiment } from '../experiments/experiments';
import { AutomationDialog } from './automation-dialog';

function stateOf({ runs }: Experiment, at: string): string {
  const taken = runs
    .flatMap(({ ramped }) => ramped ?? [])
    .find((step) => Date.parse(step.at) === Date.parse(at));
  if (taken) return taken.refusal ? `Refused. ${taken.refusal}` : 'Taken';
  return Date.parse(at) > Date.now() ? 'To come' : 'Skipped';
}

export function AutomationSection(): ReactNode {
  const experiment = useExperiment();
  const { pauseOnHarm, bandit, ramp } = experiment;
  const sentences = [
    pauseOnHarm && 'It pauses itself when a guardrail is breached.',
    bandit && 'A bandit moves the weights towards the variant that leads on the first goal.',
    ramp.length > 0 && `Traffic follows a ramp of ${countOf(ramp.length, 'step')}.`,
  ];
  return (
    <Section
      title="Automation"
      lead={sentences.filter(Boolean).join(' ') || 'Nothing changes unless a person changes it.'}
      actions={
        <DialogButton label="Automate">{(close) => <AutomationDialog onClose={close} />}</DialogButton>
      }
    >
      {ramp.length > 0 && (
        <DataTable
          label="Ramp"
          rows={ramp}
          rowKey={({ at }) => at}
          columns={[
            { title: 'When', width: '40%', cell: ({ at }) => <Time at={at} /> },
            { title: 'Traffic', cell: ({ traffic }) => `${traffic}%` },
            { title: 'State', cell: ({ at }) => stateOf(experiment, at) },
          ]}
        />
      )}
    </Section>
  );
}
