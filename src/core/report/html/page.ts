import { methodRemarks, metricRemarks } from '../remarks.js';
import type { Breakdown, Report } from '../schema.js';
import { breakdownTables, metricTable, metricTitle, type Table, variantTable } from '../tables.js';
import { intervalPlot } from './interval-plot.js';
import { type Markup, markup } from './markup.js';
import { styles } from './styles.js';

export interface PageDetails {
  title: string;
  /** Where the data came from, and how it was read. */
  notes?: readonly string[];
  breakdowns?: readonly Breakdown[];
}

function table([header = [], ...rows]: Table): Markup {
  const body = rows.map(
    (row) => markup`<tr>${header.map((_, at) => markup`<td>${row[at] ?? ''}</td>`)}</tr>`,
  );
  return markup`
    <div class="table" tabindex="0"><table>
      <thead><tr>${header.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${body}</tbody>
    </table></div>`;
}

function paragraphs(texts: readonly string[]): Markup[] {
  return texts.map((text) => markup`<p>${text}</p>`);
}

function breakdownSection(breakdown: Breakdown, control: string): Markup {
  const tables = breakdownTables(breakdown, control).map(
    (each) => markup`<h3>${each.title}</h3>${table(each.table)}<p>${each.remark}</p>`,
  );
  return markup`<section><h2>By ${breakdown.dimension}</h2><p>${breakdown.summary}</p>${tables}</section>`;
}

/** One file that loads nothing and runs nothing, so that it can be mailed. */
export function reportHtml(report: Report, { title, notes = [], breakdowns = [] }: PageDetails): string {
  const { summary, health, control } = report;
  const metrics = report.metrics.map(
    (metric) => markup`
      <section>
        <h2>${metricTitle(metric)}</h2>
        ${intervalPlot(metric, control)}${table(metricTable(metric, control))}${paragraphs(metricRemarks(metric))}
      </section>`,
  );
  return markup`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
    <title>${title} - Liftgate</title>
    <style>${styles}</style>
  </head>
  <body>
    <main>
      <h1>${title}</h1>
      <p class="summary">${summary}</p>
      ${health.warnings.map((warning) => markup`<p class="warning"><strong>Warning:</strong> ${warning}</p>`)}
      <section><h2>Variants</h2>${table(variantTable(report))}</section>
      ${metrics}${breakdowns.map((breakdown) => breakdownSection(breakdown, control))}
      <section><h2>Data and method</h2>${paragraphs([...notes, ...methodRemarks(report)])}</section>
    </main>
  </body>
</html>
`.source;
}
