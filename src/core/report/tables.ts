import { sum } from '../stats/moments.js';
import { formatCount, formatDifference, formatMean, formatP, formatPercent } from './figures.js';
import type { ComparisonReport, Estimate, MetricReport, Report } from './schema.js';

/** A header, then the rows, as the text that every rendering of a report shows. */
export type Table = string[][];

const absent = '-';

function optional(value: number | null, format: (value: number) => string): string {
  return value === null ? absent : format(value);
}

function withInterval(effect: Estimate | null, format: (value: number) => string): string {
  if (effect === null) return absent;
  const { estimate, lower, upper } = effect;
  const interval = lower === null || upper === null ? '' : ` (${format(lower)} to ${format(upper)})`;
  return optional(estimate, format) + interval;
}

export function variantTable({ variants, control }: Report): Table {
  const total = sum(variants.map(({ units }) => units));
  return [
    ['Variant', 'Units', 'Share', 'Expected', 'Recommendation'],
    ...variants.map(({ key, units, expectedShare, recommendation }) => [
      key === control ? `${key} (control)` : key,
      formatCount(units),
      total > 0 ? formatPercent(units / total) : absent,
      formatPercent(expectedShare),
      recommendation?.replace('_', ' ') ?? '',
    ]),
  ];
}

export function metricTitle({ name, type, direction }: MetricReport): string {
  return `${name} (${type}${direction === 'decrease' ? ', lower is better' : ''})`;
}

export function metricTable({ type, comparisons }: MetricReport, control: string): Table {
  const mean = (value: number | null): string => optional(value, (known) => formatMean(known, type));
  const row = (comparison: ComparisonReport): string[] => [
    comparison.variant,
    mean(comparison.mean),
    withInterval(comparison.adjustedLift, (value) => formatPercent(value, true)),
    optional(comparison.difference.estimate, (value) => formatDifference(value, type, true)),
    optional(comparison.p, formatP),
    optional(comparison.adjustedP, formatP),
    comparison.verdict.replace('_', ' '),
  ];
  return [
    ['Variant', type === 'proportion' ? 'Rate' : 'Mean', 'Lift', 'Difference', 'p', 'Adjusted p', 'Verdict'],
    [control, mean(comparisons[0]?.controlMean ?? null)],
    ...comparisons.map(row),
  ];
}

/** What the table of a metric leaves unsaid. */
export function metricRemarks({ type, comparisons }: MetricReport): string[] {
  return comparisons.flatMap(({ variant, status, explanation, adjustedDifference }) => {
    if (explanation === null) return [];
    const difference = withInterval(adjustedDifference, (value) => formatDifference(value, type, true));
    return `${variant}: ${explanation}${status === 'ok' ? ` It is ${difference}.` : ''}`;
  });
}

export function methodRemarks({ regime, metrics, health }: Report): string[] {
  const comparisons = sum(metrics.map((metric) => metric.comparisons.length));
  const allowance = comparisons > 1 ? ', and allow for the other comparisons as the verdicts do (Holm)' : '';
  return [
    `Sample ratio: ${health.sampleRatio.ok ? 'no mismatch' : 'mismatch'} (p ${formatP(health.sampleRatio.p)}).`,
    `Intervals are at ${Math.round(100 * (1 - regime.alpha))}% confidence${allowance}.`,
    regime.description,
  ];
}
