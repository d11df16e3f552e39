import stringWidth from 'string-width';
import type { Report } from '../core/report/schema.js';
import {
  methodRemarks,
  metricRemarks,
  metricTable,
  metricTitle,
  type Table,
  variantTable,
} from '../core/report/tables.js';
import { printable } from './printable.js';

function alignColumns(table: Table): string[] {
  const rows = table.map((row) => row.map(printable));
  const width = (column: number): number => Math.max(...rows.map((row) => stringWidth(row[column] ?? '')));
  return rows.map((row) =>
    row
      .map((cell, column) => `  ${cell}${' '.repeat(width(column) - stringWidth(cell))}`)
      .join('')
      .trimEnd(),
  );
}

/** The report as text for a terminal. `notes` say how the data was read. */
export function renderReport(report: Report, notes: readonly string[] = []): string {
  const paragraphs = [
    [report.summary],
    report.health.warnings.map((warning) => `Warning: ${warning}`),
    alignColumns(variantTable(report)),
    ...report.metrics.map((metric) => [
      metricTitle(metric),
      ...alignColumns(metricTable(metric, report.control)),
      ...metricRemarks(metric).map((remark) => `  ${remark}`),
    ]),
    notes,
    methodRemarks(report),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}
