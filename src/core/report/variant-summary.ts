import type { Recommendation, Verdict } from '../stats/decision.js';
import { formatSetting, listOf } from './figures.js';
import { bounds, change, type Finding } from './findings.js';

export const untrusted = 'Do not act on these results.';

function goalsThatAre(verdict: Verdict, findings: readonly Finding[]): Finding[] {
  return findings.filter((finding) => finding.metric.role === 'goal' && finding.verdict === verdict);
}

function namesOf(findings: readonly Finding[]): string {
  return listOf(findings.map(({ metric }) => metric.name));
}

function about(findings: readonly Finding[], sentence: (findings: readonly Finding[]) => string): string[] {
  return findings.length > 0 ? [sentence(findings)] : [];
}

function changes(findings: readonly Finding[]): string {
  return listOf(findings.map(change));
}

function undecidedGoals(variant: string, findings: readonly Finding[]): string[] {
  const withheld = goalsThatAre('no_verdict', findings);
  const range = (finding: Finding): string => `${finding.metric.name} (${bounds(finding)})`;
  return [
    ...about(goalsThatAre('better', findings), (better) => `${variant} ${changes(better)}.`),
    ...about(
      goalsThatAre('flat', findings),
      (flat) => `${variant} makes no clear difference to ${listOf(flat.map(range))}.`,
    ),
    ...about(withheld, () => `${variant} has no verdict on ${namesOf(withheld)}.`),
    ...new Set(withheld.flatMap(({ explanation }) => explanation ?? [])),
    ...(findings.some(({ metric }) => metric.role === 'goal')
      ? []
      : [`${variant} has no goal to be judged by.`]),
  ];
}

function openGuardrails(findings: readonly Finding[]): string[] {
  return findings
    .filter(({ guardrail }) => guardrail === 'open')
    .map((finding) => {
      const { name, margin } = finding.metric;
      return finding.status === 'ok'
        ? `The guardrail ${name} may be hurt by more than its margin of ${formatSetting(margin ?? 0)}: the change is ${bounds(finding)}.`
        : `The guardrail ${name} has no verdict. ${finding.explanation}`;
    });
}

/** For a variant that breaches none and leaves none open. */
function heldGuardrails(findings: readonly Finding[]): string[] {
  const guardrails = findings.filter(({ guardrail }) => guardrail !== null);
  const dented = guardrails.filter(({ verdict }) => verdict === 'worse');
  const unknown = guardrails.filter(({ verdict }) => verdict === 'no_verdict');
  if (dented.length + unknown.length === 0) return about(guardrails, () => 'No guardrail is hurt.');
  return [
    ...about(dented, () => `It ${changes(dented)}, which is within the margin.`),
    ...about(unknown, () => `There is no verdict on ${namesOf(unknown)}, so harm there is not ruled out.`),
  ];
}

function harm(variant: string, findings: readonly Finding[]): string {
  const breaches = findings.filter(({ guardrail }) => guardrail === 'breached');
  const gains = about(goalsThatAre('better', findings), (better) => `, although it ${changes(better)}`);
  const breach = ({ metric: { name, margin } }: Finding): string =>
    margin ? `${name} (margin ${formatSetting(margin)})` : name;
  return [
    `${variant} ${changes([...breaches, ...goalsThatAre('worse', findings)])}${gains.join('')}.`,
    ...about(
      breaches,
      () =>
        `That breaches the guardrail${breaches.length > 1 ? 's' : ''} on ${listOf(breaches.map(breach))}.`,
    ),
  ].join(' ');
}

/** The recommendation and its grounds. Exploratory metrics are never among them. */
export function summariseVariant(
  variant: string,
  recommendation: Recommendation,
  findings: readonly Finding[],
  ended: boolean,
): string {
  const better = goalsThatAre('better', findings);
  const undecided = (...closing: string[]): string =>
    [...undecidedGoals(variant, findings), ...closing].join(' ');
  switch (recommendation) {
    case 'unhealthy':
      return `The experiment failed a health check. ${untrusted}`;
    case 'roll_back':
      return `${harm(variant, findings)} Roll it back.`;
    case 'ship':
      return [
        `${variant} ${changes(better)}.`,
        ...about(
          goalsThatAre('no_verdict', findings),
          (withheld) => `It has no verdict on ${namesOf(withheld)}.`,
        ),
        ...heldGuardrails(findings),
        'Ship it.',
      ].join(' ');
    case 'keep_running':
      return undecided(
        ...(better.length > 0 ? openGuardrails(findings) : []),
        ended ? 'It ended without a final look.' : 'Keep it running.',
      );
    case 'no_difference':
      return undecided('Larger effects are ruled out.', ...openGuardrails(findings));
    case 'inconclusive':
      return undecided(
        ...openGuardrails(findings),
        ...(better.length > 0 ? ['It is not shown to be safe to ship.'] : []),
      );
  }
}
