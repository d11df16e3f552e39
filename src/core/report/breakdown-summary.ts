import { formatDifference, listOf } from './figures.js';
import { findingsOf } from './findings.js';
import type { Breakdown } from './schema.js';

type Figures = Omit<Breakdown, 'summary'>;

const namedDifferences = 3;

export function levelName(value: string | null): string {
  return value ?? '(none)';
}

function spread({ dimension, levels }: Figures, metric: string, variant: string): string {
  const effects = levels
    .flatMap(({ value, metrics }) =>
      findingsOf(metrics, variant)
        .filter((finding) => finding.metric.key === metric && finding.status === 'ok')
        .map((finding) => ({ ...finding.metric, value, effect: finding.difference.estimate ?? 0 })),
    )
    .sort((a, b) => a.effect - b.effect);
  const ends = effects
    .filter((_, at) => at === 0 || at === effects.length - 1)
    .map(({ effect, type, value }) => `${formatDifference(effect, type, true)} for ${levelName(value)}`);
  return `The effect of ${variant} on ${effects[0]?.name} differs by ${dimension}, from ${ends.join(' to ')}.`;
}

export function summariseBreakdown(figures: Figures): string {
  const { dimension, levels, heterogeneity } = figures;
  const broken = levels.filter(({ sampleRatio }) => !sampleRatio.ok).map(({ value }) => levelName(value));
  if (broken.length > 0)
    return `The units are not split as the weights say where ${dimension} is ${listOf(broken)}, so the variants cannot be compared fairly there.`;
  const differing = heterogeneity.filter(({ differs }) => differs);
  if (differing.length > 0) {
    const sentences = differing
      .slice(0, namedDifferences)
      .map(({ metric, variant }) => spread(figures, metric, variant));
    return [...sentences, 'Confirm it with a new experiment before acting on one level.'].join(' ');
  }
  return heterogeneity.some(({ p }) => p !== null)
    ? `No effect differs by ${dimension} more than chance explains.`
    : `Fewer than two values of ${dimension} have a verdict, so they cannot be compared.`;
}
