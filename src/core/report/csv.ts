import { type Cell, csvText } from '../table/csv-text.js';
import type { Breakdown, ComparisonReport, Estimate, MetricReport, Report } from './schema.js';

function estimateCells(name: string, effect: Estimate | null): Record<string, Cell> {
  return {
    [name]: effect?.estimate ?? null,
    [`${name}_lower`]: effect?.lower ?? null,
    [`${name}_upper`]: effect?.upper ?? null,
  };
}

function figuresOf(
  metric: MetricReport,
  comparison: ComparisonReport,
  control: string,
): Record<string, Cell> {
  return {
    metric: metric.key,
    name: metric.name,
    role: metric.role,
    type: metric.type,
    direction: metric.direction,
    control,
    variant: comparison.variant,
    control_units: comparison.controlUnits,
    units: comparison.units,
    control_mean: comparison.controlMean,
    mean: comparison.mean,
    ...estimateCells('difference', comparison.difference),
    ...estimateCells('lift', comparison.lift),
    p: comparison.p,
    adjusted_p: comparison.adjustedP,
    adjusted_difference_lower: comparison.adjustedDifference.lower,
    adjusted_difference_upper: comparison.adjustedDifference.upper,
    adjusted_lift_lower: comparison.adjustedLift?.lower ?? null,
    adjusted_lift_upper: comparison.adjustedLift?.upper ?? null,
    status: comparison.status,
    verdict: comparison.verdict,
    guardrail: comparison.guardrail,
    margin: metric.margin,
    chance_to_beat: comparison.chanceToBeat,
    loss_if_ship: comparison.expectedLoss?.ifShip ?? null,
    loss_if_keep: comparison.expectedLoss?.ifKeep ?? null,
    variance_saved: comparison.adjustment?.varianceSaved ?? null,
    quantile: metric.level,
    cap: metric.cap,
    pending_units: metric.pending,
    explanation: comparison.explanation,
  };
}

/** A row for each metric and variant, then the same for each level of each breakdown. */
export function reportCsv(report: Report, breakdowns: readonly Breakdown[] = []): string {
  const rowsOf = (metrics: readonly MetricReport[], dimension: Cell, level: Cell): Record<string, Cell>[] =>
    metrics.flatMap((metric) =>
      metric.comparisons.map((comparison) => ({
        ...(breakdowns.length > 0 && { dimension, level }),
        ...figuresOf(metric, comparison, report.control),
        regime: report.regime.mode,
        recommendation: report.variants.find(({ key }) => key === comparison.variant)?.recommendation ?? null,
      })),
    );
  const rows = [
    ...rowsOf(report.metrics, null, null),
    ...breakdowns.flatMap(({ dimension, levels }) =>
      levels.flatMap(({ value, metrics }) => rowsOf(metrics, dimension, value)),
    ),
  ];
  return csvText([Object.keys(rows[0] ?? { metric: null }), ...rows.map((row) => Object.values(row))]);
}
