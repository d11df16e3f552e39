import { stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { reportHtml } from '../../core/report/html/page.js';
import { fileRefusal } from '../../infra/files/data-file.js';
import type { Analysis } from './analysis.js';

export async function saveHtml(analysis: Analysis, dataPath: string, path: string): Promise<void> {
  const [data, target] = await Promise.all([dataPath, path].map((each) => stat(each).catch(() => null)));
  if (data && data.ino === target?.ino && data.dev === target.dev) {
    throw fileRefusal(path, 'The report would overwrite the data. Give --html another name.');
  }
  const title = dataPath === '-' ? 'Experiment results' : basename(dataPath);
  await writeFile(path, reportHtml(analysis, { title, notes: analysis.input.notes })).catch(
    (error: NodeJS.ErrnoException) => {
      throw fileRefusal(
        path,
        `The report cannot be written there (${error.code}). Give --html a file in a folder that exists.`,
      );
    },
  );
}
