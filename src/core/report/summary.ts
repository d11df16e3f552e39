import type { Recommendation, Verdict } from '../stats/decision.js';
import { formatDifference, formatPercent, listOf } from './figures.js';
import type { ComparisonReport, Health, MetricReport, VariantReport } from './schema.js';

/** One variant on one goal. */
export interface Finding extends ComparisonReport {
  metric: MetricReport;
}

const untrusted = 'Do not act on these results.';

/** The adjusted lift where it is bounded, otherwise the adjusted difference. `sign` -1 words a fall as a size. */
function effectOf(
  { adjustedLift, adjustedDifference, metric }: Finding,
  sign: number,
  signed: boolean,
): string[] {
  const relative = typeof adjustedLift?.lower === 'number';
  const { estimate, lower, upper } = relative ? adjustedLift : adjustedDifference;
  return [estimate, ...(sign > 0 ? [lower, upper] : [upper, lower])]
    .map((value) => sign * (value ?? 0))
    .map((value) => (relative ? formatPercent(value, signed) : formatDifference(value, metric.type, signed)));
}

function change(finding: Finding): string {
  const sign = Math.sign(finding.difference.estimate ?? 0);
  const [estimate, lower, upper] = effectOf(finding, sign, false);
  const verb = sign < 0 ? 'lowers' : finding.verdict === 'better' ? 'lifts' : 'raises';
  return `${verb} ${finding.metric.name} by ${estimate} (${lower} to ${upper})`;
}

function range(finding: Finding): string {
  const [, lower, upper] = effectOf(finding, 1, true);
  return `${finding.metric.name} (between ${lower} and ${upper})`;
}

export function summariseVariant(
  variant: string,
  recommendation: Recommendation,
  findings: readonly Finding[],
  ended: boolean,
): string {
  const having = (verdict: Verdict): Finding[] => findings.filter((finding) => finding.verdict === verdict);
  const changes = (verdict: Verdict): string => listOf(having(verdict).map(change));
  const undecided = (): string[] => {
    const [flat, withheld] = [having('flat'), having('no_verdict')];
    const names = listOf(withheld.map(({ metric }) => metric.name));
    return [
      ...(flat.length > 0 ? [`${variant} makes no clear difference to ${listOf(flat.map(range))}.`] : []),
      ...(withheld.length > 0 ? [`${variant} has no verdict on ${names}.`] : []),
      ...new Set(withheld.flatMap(({ explanation }) => explanation ?? [])),
      ...(findings.length === 0 ? [`${variant} has no goal to be judged by.`] : []),
    ];
  };
  switch (recommendation) {
    case 'unhealthy':
      return `The experiment failed a health check. ${untrusted}`;
    case 'roll_back': {
      const gains = having('better').length > 0 ? `, although it ${changes('better')}` : '';
      return `${variant} ${changes('worse')}${gains}. Roll it back.`;
    }
    case 'ship':
      return `${variant} ${changes('better')}. Ship it.`;
    case 'keep_running':
      return [...undecided(), ended ? 'It ended without a final look.' : 'Keep it running.'].join(' ');
    case 'no_difference':
      return [...undecided(), 'Larger effects are ruled out.'].join(' ');
    case 'inconclusive':
      return undecided().join(' ');
  }
}

const mostUrgentFirst: readonly Recommendation[] = [
  'ship',
  'roll_back',
  'keep_running',
  'no_difference',
  'inconclusive',
];
const summarisedVariants = 3;

export function summarise(health: Health, variants: readonly VariantReport[]): string {
  if (!health.ok) {
    const cause = health.sampleRatio.ok
      ? 'Too many units were seen in more than one variant'
      : 'The units are not split as the weights say';
    return `${cause}, so the variants cannot be compared fairly. ${untrusted}`;
  }
  if (variants.every(({ units }) => units === 0)) return 'No units have been exposed yet.';
  const tested = mostUrgentFirst.flatMap((kind) =>
    variants.filter(({ recommendation, expectedShare }) => recommendation === kind && expectedShare > 0),
  );
  const sentences = tested.slice(0, summarisedVariants).map(({ summary }) => summary);
  const rest = tested.slice(summarisedVariants).map(({ key }) => key);
  return (
    [...sentences, ...(rest.length > 0 ? [`Also tested: ${listOf(rest)}.`] : [])].join(' ') ||
    'Only the control has a weight, so there is nothing to compare.'
  );
}
