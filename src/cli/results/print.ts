import { formatCount, formatMean, formatP } from '../../core/report/figures.js';
import { sliceTable } from '../../core/report/tables.js';
import type { Days, Interactions } from '../../features/results/index.js';
import { alignColumns, render } from '../print-report.js';

export function renderDays({ summary, days, control }: Days): string {
  const tables = (days[0]?.metric.comparisons ?? []).map(({ variant }) => [
    `${days[0]?.metric.name} by day since first exposure: ${variant} against ${control}`,
    ...alignColumns(
      sliceTable(
        ['Day', control, variant],
        days.map(({ day, metric }) => ({ name: String(day), metric })),
      ),
    ),
  ]);
  return render([[summary], ...tables]);
}

export function renderInteractions({ summary, experiments, type }: Interactions): string {
  const tables = experiments.map(({ key, cells, adjustedP, interacts }) => [
    `${key}: ${adjustedP === null ? 'too little data' : `${interacts ? 'interacts' : 'no sign of interaction'} (adjusted p ${formatP(adjustedP)})`}`,
    ...alignColumns([
      ['Its variant', 'Variant', 'Units', 'Value'],
      ...cells.map(({ otherVariant, variant, units, mean }) => [
        otherVariant,
        variant,
        formatCount(units),
        mean === null ? '-' : formatMean(mean, type),
      ]),
    ]),
  ]);
  return render([[summary], ...tables]);
}
