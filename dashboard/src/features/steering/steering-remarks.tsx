import type { ReactNode } from 'react';
import { formatShare, listOf, sum } from '../../ui/figures';
import { Remark } from '../../ui/remark';
import { Time } from '../../ui/time';
import { useExperiment } from '../experiments/experiments';
import { harmOf } from './harm';
import { stepsAhead } from './ramp';

/** What Liftgate has done to the experiment by itself, and what it will do next. */
export function SteeringRemarks(): ReactNode {
  const experiment = useExperiment();
  const { status, bandit, variants, runs } = experiment;
  const isRunning = status === 'running';
  const harm = harmOf(experiment);
  const next = isRunning && stepsAhead(experiment)[0];
  const last = runs.at(-1)?.ramped?.at(-1);
  const refused = isRunning && last?.refusal && last.to === experiment.traffic && last;
  const split = isRunning && bandit && runs.at(-1)?.allocations.at(-1);
  if (!harm && !next && !refused && !split) return null;
  return (
    <ul className="remarks">
      {harm && (
        <Remark tone="warning">
          It paused itself on <Time at={harm.at} />. {harm.reason}
        </Remark>
      )}
      {refused && (
        <Remark tone="warning">
          The ramp’s step of <Time at={refused.at} /> could not be taken. {refused.refusal}
        </Remark>
      )}
      {next && (
        <Remark tone="note">
          Traffic goes to {next.traffic}% on <Time at={next.at} />.
        </Remark>
      )}
      {split && (
        <Remark tone="note">
          Since <Time at={split.openedAt} />, the bandit splits new units{' '}
          {listOf(
            variants.map(
              ({ key }, at) => `${key} ${formatShare((split.weights[at] ?? 0) / sum(split.weights))}`,
            ),
          )}
          .
        </Remark>
      )}
    </ul>
  );
}
