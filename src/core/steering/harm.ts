import type { Run } from '../experiment/run.js';
import { listOf } from '../report/figures.js';
import { change, type Finding, findingsOf } from '../report/findings.js';
import type { Report } from '../report/schema.js';

export function breachesIn({ variants, metrics }: Report): Finding[] {
  return variants
    .flatMap(({ key }) => findingsOf(metrics, key))
    .filter(({ guardrail }) => guardrail === 'breached');
}

/** When a person last resumed the run after it had paused itself for this breach. */
export function resumedAfter({ harms = [], pauses }: Run, { metric, variant }: Finding): string | undefined {
  const harm = harms.findLast(({ breaches }) =>
    breaches.some((breach) => breach.metric === metric.key && breach.variant === variant),
  );
  return pauses.find(({ from }) => from === harm?.at)?.to;
}

export function describeHarm(breaches: readonly Finding[], isAgain: boolean): string {
  const harms = listOf(breaches.map((breach) => `${breach.variant} ${change(breach)}`));
  return `${harms}${isAgain ? ' among the units that came after the last resume' : ''}, which breaches the guardrail.`;
}
