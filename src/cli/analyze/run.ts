import { measure } from './measure.js';
import { withProgress } from './progress.js';
import { type AnalyzeOptions, requestOf } from './request.js';

export async function analyze(file: string, options: AnalyzeOptions): Promise<void> {
  const request = requestOf(file, options);
  const measured = await withProgress((onProgress) => measure(request, onProgress));
  const { analysisOf } = await import('./analysis.js');
  const analysis = analysisOf(measured, request);
  if (options.json) console.log(JSON.stringify(analysis, null, 2));
  else console.log((await import('../print-report.js')).renderReport(analysis, analysis.input.notes));
  if (options.html !== undefined)
    await (await import('./html/save.js')).saveHtml(analysis, file, options.html);
}
