import { constants, setPriority } from 'node:os';
import { answerCalls, reportProgress } from '../../process/answer-calls.js';
import { type DataFile, openDataFile } from '../data-file.js';
import { Workspace } from '../workspace.js';
import type { Reading } from './keyed-file.js';

export interface Upload extends Reading {
  name: string;
  path: string;
  encoding?: string | undefined;
  dataFolder: string;
  environmentId: number;
}

/** Reading the file is the first half of an import, and storing its rows the second. */
export function reportStored(fraction: number): void {
  reportProgress(0.5 + fraction / 2);
}

/** Makes this process the importer of one upload. It takes only the time that serving leaves. */
export function importUpload<Given extends Upload, Outcome>(
  work: (upload: Given, file: DataFile, workspace: Workspace) => Promise<Outcome>,
): void {
  process.title = 'liftgate import';
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  const settings = { memory: '512MB', onProgress: (fraction: number) => reportProgress(fraction / 2) };
  answerCalls({
    run: (upload: Given) =>
      Workspace.use(settings, async (workspace) => {
        const file = await openDataFile(upload.name, workspace.folder, upload.encoding, upload.path);
        return work(upload, file, workspace);
      }),
  });
}
