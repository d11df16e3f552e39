import { formatDifference, formatPercent } from './figures.js';
import type { ComparisonReport, MetricReport } from './schema.js';

/** One variant on one metric. */
export interface Finding extends ComparisonReport {
  metric: MetricReport;
}

export function findingsOf(metrics: readonly MetricReport[], variant: string): Finding[] {
  return metrics.flatMap((metric) =>
    metric.comparisons.filter((each) => each.variant === variant).map((each) => ({ ...each, metric })),
  );
}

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

/** As in "lifts purchases by 4.1% (1.2% to 7.0%)". */
export function change(finding: Finding): string {
  const sign = Math.sign(finding.difference.estimate ?? 0);
  const [estimate, lower, upper] = effectOf(finding, sign, false);
  const verb = sign < 0 ? 'lowers' : finding.verdict === 'better' ? 'lifts' : 'raises';
  return `${verb} ${finding.metric.name} by ${estimate} (${lower} to ${upper})`;
}

/** As in "between -1.2% and +3.0%". */
export function bounds(finding: Finding): string {
  const [, lower, upper] = effectOf(finding, 1, true);
  return `between ${lower} and ${upper}`;
}
