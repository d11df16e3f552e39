import { printJson } from '../printable.js';
import { withProgress } from '../progress.js';
import type { AnalyzeOptions } from './options.js';
import { startReportThread } from './report-thread.js';
import { requestOf } from './request.js';

export async function analyze(file: string, options: AnalyzeOptions): Promise<void> {
  const request = requestOf(file, options);
  const buildReport = startReportThread();
  const [{ measure }, { inputOf }] = await Promise.all([import('./measure.js'), import('./analysis.js')]);
  const measured = await withProgress('Reading', (onProgress) => measure(request, onProgress));
  const { observations, levels } = measured;
  const report = await buildReport({ observations, levels, by: request.by });
  const analysis = { ...report, input: inputOf(measured, request, report) };
  const breakdowns = report.breakdown ? [report.breakdown] : [];
  if (options.json) printJson(analysis);
  else
    console.log(
      (await import('../print-report.js')).renderReport(analysis, analysis.input.notes, breakdowns),
    );
  if (options.html !== undefined || options.csv !== undefined)
    await (await import('./save.js')).saveReports(analysis, breakdowns, request);
}
