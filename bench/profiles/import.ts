import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import type { Outcome } from '../../src/features/imports/index.js';
import { childOf } from '../../test/support/profiles.js';
import type { TestProject, TestServer } from '../../test/support/server.js';
import { type Measurement, peakBytesOf, progress } from '../harness.js';
import { writePeople } from './data.js';

export async function measureImport(
  server: TestServer,
  project: TestProject,
  seed: number,
  count: number,
): Promise<Measurement> {
  const file = join(server.folder, 'people.csv');
  await writePeople(file, seed, count);
  progress('import');
  let importer: number | undefined;
  let peakBytes = 0;
  const watcher = setInterval(() => {
    importer ??= childOf(server, 'liftgate import');
    peakBytes = peakBytesOf(importer) || peakBytes;
  }, 200);
  const start = performance.now();
  const { stdout, stderr } = await project.cli('import', file, '--profiles', '--json');
  const figure = (performance.now() - start) / 1000;
  clearInterval(watcher);
  strictEqual(stderr, '');
  strictEqual((JSON.parse(stdout) as Outcome).ids, count);
  return {
    title: `liftgate import of ${count} profiles with five attributes, from CSV`,
    unit: 's',
    better: 'lower',
    liftgate: { name: 'Liftgate', figure, peakBytes },
    peers: [],
  };
}
