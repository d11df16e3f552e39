import { stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { reportCsv } from '../../core/report/csv.js';
import { reportHtml } from '../../core/report/html/page.js';
import type { Breakdown } from '../../core/report/schema.js';
import { fileRefusal } from '../../infra/files/data-file.js';
import type { Analysis } from './analysis.js';
import type { Request } from './request.js';

async function save(option: string, path: string, content: string, dataPath: string): Promise<void> {
  const [data, target] = await Promise.all([dataPath, path].map((each) => stat(each).catch(() => null)));
  if (data && data.ino === target?.ino && data.dev === target.dev) {
    throw fileRefusal(path, `The report would overwrite the data. Give ${option} another name.`);
  }
  await writeFile(path, content).catch((error: NodeJS.ErrnoException) => {
    throw fileRefusal(
      path,
      `The report cannot be written there (${error.code}). Give ${option} a file in a folder that exists.`,
    );
  });
}

export async function saveReports(
  analysis: Analysis,
  breakdowns: readonly Breakdown[],
  { file, html, csv }: Request,
): Promise<void> {
  const title = file === '-' ? 'Experiment results' : basename(file);
  if (html !== undefined)
    await save(
      '--html',
      html,
      reportHtml(analysis, { title, notes: analysis.input.notes, breakdowns }),
      file,
    );
  if (csv !== undefined) await save('--csv', csv, reportCsv(analysis, breakdowns), file);
}
