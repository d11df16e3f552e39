import { sum } from '../stats/moments.js';
import { countOf, formatDifference, formatMean, formatP, formatPercent, listOf } from './figures.js';
import type { ComparisonReport, MetricReport, Report } from './schema.js';
import { withInterval } from './tables.js';

const namedCovariates = 6;

function covariateList(names: readonly string[]): string {
  const rest = names.length - namedCovariates;
  return listOf(rest > 1 ? [...names.slice(0, namedCovariates), countOf(rest, 'other')] : names);
}

function adjustmentRemark(
  { status, adjustment }: ComparisonReport,
  { covariates }: MetricReport,
): string | false {
  if (status !== 'ok' || covariates.length === 0) return false;
  if (!adjustment)
    return 'No variance reduction: what is known from before the experiment is all alike in some variant, or there are too few units to use it.';
  const { varianceSaved } = adjustment;
  const gain =
    varianceSaved < 0.005
      ? 'saves next to no traffic'
      : `saves ${formatPercent(varianceSaved)} of the traffic that this precision would otherwise take`;
  return `Adjusted for ${covariateList(adjustment.covariates)}, which ${gain}.`;
}

function comparisonRemarks(comparison: ComparisonReport, metric: MetricReport): (string | false | null)[] {
  const { status, explanation, adjustedDifference, periodsDropped } = comparison;
  const difference = withInterval(adjustedDifference, (value) => formatDifference(value, metric.type, true));
  return [
    explanation && `${explanation}${status === 'ok' ? ` It is ${difference}.` : ''}`,
    adjustmentRemark(comparison, metric),
    periodsDropped > 0 &&
      `${countOf(periodsDropped, 'allocation period')} left out, for too little data in a variant.`,
  ];
}

/** What the table of a metric leaves unsaid. */
export function metricRemarks(metric: MetricReport): string[] {
  const { cap, pending, comparisons } = metric;
  return [
    ...(cap === null ? [] : [`Values are capped at ${formatMean(cap, 'mean')} in all variants.`]),
    ...(pending > 0 ? [`${countOf(pending, 'unit')} left out: still inside the window.`] : []),
    ...comparisons.flatMap((comparison) =>
      comparisonRemarks(comparison, metric).flatMap((remark) =>
        remark ? `${comparison.variant}: ${remark}` : [],
      ),
    ),
  ];
}

export function methodRemarks({ regime, metrics, health }: Report): string[] {
  const comparisonsOf = (role: MetricReport['role']): number =>
    sum(metrics.map((metric) => (metric.role === role ? metric.comparisons.length : 0)));
  const allowance =
    comparisonsOf('goal') > 1
      ? ', and those of the goals allow for one another as the verdicts do (Holm)'
      : '';
  return [
    `Sample ratio: ${health.sampleRatio.ok ? 'no mismatch' : 'mismatch'} (p ${formatP(health.sampleRatio.p)}).`,
    `Intervals are at ${Math.round(100 * (1 - regime.alpha))}% confidence${allowance}.`,
    comparisonsOf('guardrail') > 0 &&
      'A guardrail is safe when harm beyond its margin is ruled out, breached when such harm is shown, and open in between. Without a margin it is clear until any harm is shown.',
    comparisonsOf('exploratory') > 0 &&
      'Exploratory metrics decide nothing, and about 5% of their findings may be false (Benjamini-Hochberg).',
    regime.description,
  ].filter((remark) => typeof remark === 'string');
}
