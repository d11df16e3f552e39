import type { ReactNode } from 'react';
import { DialogButton } from '../../ui/dialog-button';
import { ButtonLink } from '../../ui/links';
import { Section } from '../../ui/page';
import { StepDialog } from '../experiments/controls/step-dialog';
import { DefinitionSummary } from '../experiments/definition-summary';
import { EXPERIMENT_PAGE, useExperiment, useExperimentPath } from '../experiments/experiments';
import { PreviewSection } from '../serving/preview-section';
import { MetricsSummary } from '../experiments/metrics-summary';
import { SnippetSection } from '../serving/snippet-section';
import { AutomationSection } from '../steering/automation-section';
import { ArrivalChecks } from './arrival-checks';

export function SetupTab(): ReactNode {
  const { status, control } = useExperiment();
  const path = useExperimentPath();
  return (
    <>
      <SnippetSection title="1. Add it to your code" />
      {status === 'draft' ? (
        <Section
          title="2. Start it"
          lead={`Until then everyone gets “${control}” and no exposure is logged, so the code is safe to ship first.`}
          actions={
            <DialogButton label="Start experiment" variant="filled">
              {(close) => <StepDialog step="start" onClose={close} />}
            </DialogButton>
          }
        />
      ) : (
        <Section
          title="2. Start it"
          lead={`Done. It is ${status}.`}
          actions={
            <ButtonLink to={EXPERIMENT_PAGE} params={path} variant="default">
              See the results
            </ButtonLink>
          }
        />
      )}
      <ArrivalChecks title="3. Check that data arrives" />
      <PreviewSection />
      <DefinitionSummary />
      <AutomationSection />
      <MetricsSummary />
    </>
  );
}
