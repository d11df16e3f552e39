import stringWidth from 'string-width';
import { methodRemarks, metricRemarks } from '../core/report/remarks.js';
import type { Breakdown, Report } from '../core/report/schema.js';
import {
  breakdownTables,
  metricTable,
  metricTitle,
  type Table,
  variantTable,
} from '../core/report/tables.js';
import { printable } from './printable.js';

export function alignColumns(table: Table): string[] {
  const rows = table.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, stringWidth(cell))));
  return rows.map((row) =>
    row
      .map((cell, column) => `  ${cell}${' '.repeat(widths[column]! - stringWidth(cell))}`)
      .join('')
      .trimEnd(),
  );
}

export function render(paragraphs: readonly (readonly string[])[]): string {
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}

function breakdownParagraphs(breakdown: Breakdown, control: string): string[][] {
  const tables = breakdownTables(breakdown, control);
  return [
    [breakdown.summary],
    ...tables.map(({ title, table, remark }) => [title, ...alignColumns(table), `  ${remark}`]),
  ];
}

/** The report as text for a terminal. `notes` say how the data was read. */
export function renderReport(
  report: Report,
  notes: readonly string[] = [],
  breakdowns: readonly Breakdown[] = [],
): string {
  return render([
    [report.summary],
    report.health.warnings.map((warning) => `Warning: ${warning}`),
    alignColumns(variantTable(report)),
    ...report.metrics.map((metric) => [
      metricTitle(metric),
      ...alignColumns(metricTable(metric, report.control)),
      ...metricRemarks(metric).map((remark) => `  ${remark}`),
    ]),
    ...breakdowns.flatMap((breakdown) => breakdownParagraphs(breakdown, report.control)),
    notes,
    methodRemarks(report),
  ]);
}
