import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.LIFTGATE_REFERENCE_DATA ?? '';
if (!folder)
  console.warn('Skipping the public experiments: set LIFTGATE_REFERENCE_DATA to the reference data.');

export const testWithReference = folder ? test : test.skip;

/** A data set's `path`, and its expected answers. */
export function reference(name: string) {
  const answers = JSON.parse(readFileSync(join(folder, 'answers.json'), 'utf8'))[name];
  return { ...answers, path: join(folder, answers.file) };
}
