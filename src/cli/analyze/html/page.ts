import {
  methodRemarks,
  metricRemarks,
  metricTable,
  metricTitle,
  type Table,
  variantTable,
} from '../../../core/report/tables.js';
import type { Analysis } from '../analysis.js';
import { intervalPlot } from './interval-plot.js';
import { type Markup, markup } from './markup.js';
import { styles } from './styles.js';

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

/** One file that loads nothing and runs nothing, so that it can be mailed. */
export function reportPage(analysis: Analysis, title: string): Markup {
  const { summary, health, control, input } = analysis;
  const metrics = analysis.metrics.map(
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
      <section><h2>Variants</h2>${table(variantTable(analysis))}</section>
      ${metrics}
      <section><h2>Data and method</h2>${paragraphs([...input.notes, ...methodRemarks(analysis)])}</section>
    </main>
  </body>
</html>
`;
}
