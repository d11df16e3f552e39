import { sum } from '../stats/moments.js';
import { levelName } from './breakdown-summary.js';
import {
  formatChance,
  formatCount,
  formatDifference,
  formatMean,
  formatP,
  formatPercent,
  formatSetting,
} from './figures.js';
import { findingsOf } from './findings.js';
import type { Breakdown, ComparisonReport, Estimate, MetricReport, Report } from './schema.js';

/** A header, then the rows, as the text that every rendering of a report shows. */
export type Table = string[][];

const absent = '-';

const valueNames = { proportion: 'Rate', mean: 'Mean', ratio: 'Ratio', quantile: 'Value' } as const;

function optional(value: number | null, format: (value: number) => string): string {
  return value === null ? absent : format(value);
}

export function withInterval(effect: Estimate | null, format: (value: number) => string): string {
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
      recommendation === 'keep_running' ? 'no verdict yet' : (recommendation?.replace('_', ' ') ?? ''),
    ]),
  ];
}

export function metricTitle({ name, type, level, role, margin, direction }: MetricReport): string {
  const traits = [
    level === null ? type : `${formatSetting(level)} quantile`,
    role !== 'goal' && role,
    margin !== null && `margin ${formatSetting(margin)}`,
    direction === 'decrease' && 'lower is better',
  ];
  return `${name} (${traits.filter(Boolean).join(', ')})`;
}

function effectCells({ adjustedLift, difference }: ComparisonReport, { type }: MetricReport): string[] {
  return [
    withInterval(adjustedLift, (value) => formatPercent(value, true)),
    optional(difference.estimate, (value) => formatDifference(value, type, true)),
  ];
}

export function metricTable(metric: MetricReport, control: string): Table {
  const { type, comparisons } = metric;
  const mean = (value: number | null): string => optional(value, (known) => formatMean(known, type));
  const row = (comparison: ComparisonReport): string[] => [
    comparison.variant,
    mean(comparison.mean),
    ...effectCells(comparison, metric),
    optional(comparison.chanceToBeat, formatChance),
    optional(comparison.p, formatP),
    optional(comparison.adjustedP, formatP),
    comparison.guardrail ?? comparison.verdict.replace('_', ' '),
  ];
  return [
    ['Variant', valueNames[type], 'Lift', 'Difference', 'Chance to beat', 'p', 'Adjusted p', 'Verdict'],
    [control, mean(comparisons[0]?.controlMean ?? null)],
    ...comparisons.map(row),
  ];
}

/** One variant against the control, with a row for each level or day. */
export function sliceTable(
  [title, control, variant]: [title: string, control: string, variant: string],
  slices: readonly { name: string; metric: MetricReport }[],
): Table {
  const rows = slices.flatMap(({ name, metric }) =>
    findingsOf([metric], variant).map((finding) => [
      name,
      formatCount(finding.controlUnits + finding.units),
      ...[finding.controlMean, finding.mean].map((mean) =>
        optional(mean, (known) => formatMean(known, metric.type)),
      ),
      ...effectCells(finding, metric),
      optional(finding.adjustedP, formatP),
      finding.status === 'ok' ? finding.verdict : `no verdict (${finding.status.replace('_', ' ')})`,
    ]),
  );
  return [[title, 'Units', control, variant, 'Lift', 'Difference', 'Adjusted p', 'Verdict'], ...rows];
}

export interface TitledTable {
  title: string;
  table: Table;
  remark: string;
}

/** One table for each metric and variant, with a row for each level. */
export function breakdownTables(
  { dimension, levels, heterogeneity }: Breakdown,
  control: string,
): TitledTable[] {
  return heterogeneity.map(({ metric: key, variant, p, adjustedP, differs }) => {
    const slices = levels.flatMap(({ value, metrics }) =>
      metrics.filter((metric) => metric.key === key).map((metric) => ({ name: levelName(value), metric })),
    );
    return {
      title: `${slices[0]?.metric.name ?? key} by ${dimension}: ${variant} against ${control}`,
      table: sliceTable([dimension, control, variant], slices),
      remark:
        p === null
          ? 'Fewer than two levels have a verdict.'
          : `The effect ${differs ? 'differs' : 'does not clearly differ'} between the levels (p ${formatP(p)}, adjusted ${optional(adjustedP, formatP)}).`,
    };
  });
}
