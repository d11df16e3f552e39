import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { checkSplit } from '../assignment/index.js';
import type { Outcome } from '../assignment/worker.js';
import { type Contender, type Measurement, progress, type Workload } from '../harness.js';
import type { Job as MemoryJob } from './memory-worker.js';
import type { Job } from './worker.js';

const PASSES = 3;

async function inProcess<Result>(file: string, job: Job | MemoryJob): Promise<Result> {
  const parameters = ['--expose-gc', fileURLToPath(new URL(file, import.meta.url)), JSON.stringify(job)];
  return JSON.parse((await promisify(execFile)(process.execPath, parameters)).stdout) as Result;
}

/** Each contender's middle pass. They take turns, so that a noisy moment does not fall on one alone. */
async function race(names: Job['name'][], job: Omit<Job, 'name'>): Promise<Outcome[]> {
  const passes = names.map((): Outcome[] => []);
  for (let pass = 1; pass <= PASSES; pass++) {
    progress(`pass ${pass} of ${PASSES}`);
    for (const [at, name] of names.entries())
      passes[at]!.push(await inProcess('worker.js', { name, ...job }));
  }
  passes.flat().forEach(checkSplit);
  return passes.map((outcomes) => outcomes.sort((a, b) => a.figure - b.figure)[PASSES >> 1]!);
}

async function memory(job: MemoryJob): Promise<Measurement> {
  const readings = await inProcess<Contender[]>('memory-worker.js', job);
  progress(readings.map(({ name, figure }) => `${figure.toFixed(1)} MiB ${name}`).join('; '));
  const title = `Memory held over distinct ids, with the event endpoint ${job.isDown ? 'down' : 'up'}`;
  return { title, unit: 'MiB', better: 'lower', liftgate: readings.at(-1)!, peers: [] };
}

export const run: Workload = async ({ seed, scale }) => {
  const sink = createServer((request, response) => {
    const status = request.url === '/v1/batch' ? 200 : 503;
    request.resume().on('end', () => response.writeHead(status).end('{"success":true}'));
  });
  await once(sink.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(sink.address() as AddressInfo).port}`;
  try {
    const units = Math.ceil(1_000_000 * scale);
    const [liftgate, overHttp, ...peers] = await race(
      ['Liftgate', 'Liftgate, over HTTP', 'flagd-core, which logs nothing', 'GrowthBook, with a callback'],
      { url, seed, units },
    );
    const timing = { unit: 'ns', better: 'lower', peers } as const;
    const title = `Decide, deduplicate, queue and serialise the exposure: ${units.toLocaleString('en')} distinct UUIDs`;
    return [
      { ...timing, title, liftgate: liftgate!, target: 2 },
      { ...timing, title: 'The same, and wait for each batch to be acknowledged', liftgate: overHttp! },
      await memory({ url, seed, units: 5 * units, isDown: false }),
      await memory({ url: `${url}/down`, seed, units: 5 * units, isDown: true }),
    ];
  } finally {
    sink.close().closeAllConnections();
  }
};
