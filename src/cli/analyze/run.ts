import { printJson } from '../printable.js';
import { withProgress } from '../progress.js';
import { startReportThread } from './report-thread.js';
import { type AnalyzeOptions, requestOf } from './request.js';

export async function analyze(file: string, options: AnalyzeOptions): Promise<void> {
  const request = requestOf(file, options);
  const buildReport = startReportThread();
  const [{ measure }, { inputOf, observationsOf }] = await Promise.all([
    import('./measure.js'),
    import('./analysis.js'),
  ]);
  const measured = await withProgress('Reading', (onProgress) => measure(request, onProgress));
  const report = await buildReport(observationsOf(measured, request));
  const analysis = { ...report, input: inputOf(measured, request, report) };
  if (options.json) printJson(analysis);
  else console.log((await import('../print-report.js')).renderReport(analysis, analysis.input.notes));
  if (options.html !== undefined) await (await import('./save.js')).saveHtml(analysis, file, options.html);
}
