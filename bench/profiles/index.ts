import { deepStrictEqual, doesNotMatch } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random.js';
import { startServer, type TestProject, type TestServer } from '../../test/support/server.js';
import { requestsPerSecond, wrkScript } from '../decide/wrk.js';
import { type Measurement, median, peakBytesOf, progress, type Workload } from '../harness.js';
import { manifest, personOf, requestOf } from './data.js';
import { measureImport } from './import.js';
import { DECISIONS_PER_SECOND, LATENCY_SECONDS, measureLatency } from './latency.js';

const PROFILES = 1_000_000;
/** More than a round can send, and drawn afresh for each. */
const REQUESTS = 100_000;
const COMPARED = 500;
const ROUNDS = 5;
const SECONDS = 3;

type Draw = (count: number) => string[];

async function checkAnswers(server: TestServer, { serverKey }: TestProject, bodies: string[]): Promise<void> {
  for (const body of bodies) {
    const ask = async (key: string): Promise<unknown> =>
      (await server.request('POST', `/v1/decide/${key}`, serverKey, JSON.parse(body))).body as unknown;
    const answer = await ask('from-profile');
    doesNotMatch(JSON.stringify(answer), /error/i);
    deepStrictEqual(answer, await ask('from-request'));
  }
}

async function measureRate(
  server: TestServer,
  project: TestProject,
  draw: Draw,
  count: number,
): Promise<Measurement> {
  const script = join(server.folder, 'requests.lua');
  const rates = { 'from-profile': [] as number[], 'from-request': [] as number[] };
  // The first round warms both up.
  for (let round = 0; round <= ROUNDS; round++) {
    progress(`round ${round} of ${ROUNDS}`);
    writeFileSync(script, wrkScript(project.serverKey, draw(REQUESTS)));
    for (const [key, figures] of Object.entries(rates)) {
      figures.push(await requestsPerSecond(`${server.url}/v1/decide/${key}`, script, SECONDS));
      // Stores the buffered exposures, so that this does not happen in the other's time.
      await server.ok('GET', `${project.environment}/experiments/loan-copy/results`);
    }
  }
  doesNotMatch(server.log, /"context":"Profiles"/, 'No lookup may fail.');
  return {
    title: `POST /v1/decide/{key} with a lookup among ${count} profiles`,
    unit: 'requests/s',
    better: 'higher',
    liftgate: {
      name: 'Liftgate',
      figure: median(rates['from-profile'].slice(1)),
      peakBytes: peakBytesOf(server.process.pid),
    },
    peers: [{ name: 'the same rules without a lookup', figure: median(rates['from-request'].slice(1)) }],
    target: 0.8,
  };
}

export const run: Workload = async ({ seed, scale }) => {
  const count = Math.ceil(PROFILES * scale);
  const random = seededRandom(seed);
  const draw: Draw = (length) =>
    Array.from({ length }, () => JSON.stringify(requestOf(personOf(seed, Math.floor(random() * count)))));

  const server = await startServer();
  try {
    const project = await server.project();
    const imported = await measureImport(server, project, seed, count);
    await server.ok('POST', `${project.environment}/apply`, manifest);
    await checkAnswers(server, project, draw(COMPARED));
    return [
      imported,
      await measureRate(server, project, draw, count),
      ...(await measureLatency(server, project, draw(DECISIONS_PER_SECOND * LATENCY_SECONDS), seed)),
    ];
  } finally {
    await server.remove();
  }
};
