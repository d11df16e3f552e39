import type { Recommendation } from '../stats/decision.js';
import { listOf } from './figures.js';
import type { Health, MetricReport, VariantReport } from './schema.js';
import { untrusted } from './variant-summary.js';

const mostUrgentFirst: readonly Recommendation[] = [
  'ship',
  'roll_back',
  'keep_running',
  'no_difference',
  'inconclusive',
];
const summarisedVariants = 3;

/** Only one of several winners can be shipped. */
function choiceAmong(variants: readonly VariantReport[], metrics: readonly MetricReport[]): string[] {
  const winners = variants.filter(({ recommendation }) => recommendation === 'ship').map(({ key }) => key);
  const goal = metrics.find(
    ({ role, comparisons }) =>
      role === 'goal' &&
      comparisons.some(({ variant, verdict }) => verdict === 'better' && winners.includes(variant)),
  );
  if (winners.length < 2 || !goal) return [];
  const [leader] = goal.comparisons
    .filter(({ variant, verdict }) => verdict === 'better' && winners.includes(variant))
    .sort((a, b) => Math.abs(b.difference.estimate ?? 0) - Math.abs(a.difference.estimate ?? 0));
  return [
    `Of the winners, ${leader?.variant} is ahead on ${goal.name}, though they were not tested against each other.`,
  ];
}

export function summarise(
  health: Health,
  variants: readonly VariantReport[],
  metrics: readonly MetricReport[],
): string {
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
    [
      ...sentences,
      ...(rest.length > 0 ? [`Also tested: ${listOf(rest)}.`] : []),
      ...choiceAmong(variants, metrics),
    ].join(' ') || 'Only the control has a weight, so there is nothing to compare.'
  );
}
