import { strictEqual } from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random.js';
import type { Report } from '../../src/core/report/schema.js';
import { startServer, type TestProject, type TestServer } from '../../test/support/server.js';
import { median, peakBytesOf, progress, type Workload } from '../harness.js';
import { uuids } from '../uuids.js';
import { requestsPerSecond, wrkScript } from './wrk.js';

const EXPERIMENTS = 50;
const UNITS = 20_000;
const ROUNDS = 5;
const SECONDS = 3;

async function prepare(server: TestServer, count: number): Promise<TestProject> {
  const project = await server.project();
  const variants = [
    { key: 'control', value: 'Buy' },
    { key: 'bold', value: 'Buy now' },
  ];
  const experiments = Array.from({ length: count }, (_, at) => ({
    key: `button-${at}`,
    status: 'running',
    variants,
  }));
  await server.ok('POST', `${project.environment}/apply`, { experiments });
  return project;
}

export const run: Workload = async ({ seed, scale }) => {
  const ids = uuids(Math.ceil(UNITS * scale), seededRandom(seed));
  const requests = ids.map((userId) => ({
    context: { userId, country: 'DE', plan: 'pro' },
    fallback: 'Buy',
  }));
  const path = '/v1/decide/button-0';
  const count = Math.ceil(EXPERIMENTS * scale);

  const server = await startServer();
  try {
    const { serverKey, environment } = await prepare(server, count);
    const script = join(server.folder, 'requests.lua');
    writeFileSync(
      script,
      wrkScript(
        serverKey,
        requests.map((request) => JSON.stringify(request)),
      ),
    );
    const answer = JSON.stringify((await server.request('POST', path, serverKey, requests[0])).body);
    const bare = fork(new URL('./bare-server.js', import.meta.url), [answer]);
    try {
      const [port] = (await once(bare, 'message')) as [number];
      const rates = { liftgate: [] as number[], bare: [] as number[] };
      // The first round warms both up. A round must be long enough to ask for every unit.
      const seconds = Math.ceil(SECONDS * Math.max(1, scale / 2));
      for (let round = 0; round <= ROUNDS; round++) {
        progress(`round ${round} of ${ROUNDS}`);
        rates.bare.push(await requestsPerSecond(`http://127.0.0.1:${port}${path}`, script, seconds));
        rates.liftgate.push(await requestsPerSecond(server.url + path, script, seconds));
        // Stores the buffered exposures, so that this does not happen in the peer's time.
        await server.ok('GET', `${environment}/experiments/button-${count - 1}/results`);
      }
      const peakBytes = peakBytesOf(server.process.pid);
      const { variants } = (await server.ok('GET', `${environment}/experiments/button-0/results`)) as Report;
      strictEqual(
        variants.reduce((sum, { units }) => sum + units, 0),
        ids.length,
        'Every unit must have its exposure.',
      );

      return [
        {
          title: `POST /v1/decide/{key} with a key check and an exposure, among ${count} experiments`,
          unit: 'requests/s',
          better: 'higher',
          liftgate: { name: 'Liftgate', figure: median(rates.liftgate.slice(1)), peakBytes },
          peers: [
            {
              name: 'node:http, constant answer',
              figure: median(rates.bare.slice(1)),
              peakBytes: peakBytesOf(bare.pid),
            },
          ],
          target: 0.6,
        },
      ];
    } finally {
      bare.kill();
    }
  } finally {
    await server.remove();
  }
};
