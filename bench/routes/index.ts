import { doesNotMatch } from 'node:assert';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random.js';
import { startServer } from '../../test/support/server.js';
import { requestsPerSecond, wrkScript } from '../decide/wrk.js';
import { type Measurement, median, peakBytesOf, progress, type Workload } from '../harness.js';
import { uuids } from '../uuids.js';

const DECISIONS = 50;
const ROUNDS = 3;
const SECONDS = 2;

const rules = 'if score >= 700 then "gold" else if score >= 600 and rollout(20) then "plus" else "basic"';

/** The same rules through each route that answers them. */
export const run: Workload = async ({ seed, scale }) => {
  const random = seededRandom(seed);
  const count = Math.ceil(DECISIONS * scale);
  const requests = uuids(20_000, random).map((userId) => ({
    context: { userId, score: 400 + Math.floor(450 * random()) },
  }));
  const server = await startServer();
  try {
    const [plain, audited] = [await server.project(), await server.project()];
    const decisions = Array.from({ length: count }, (_, at) => ({ key: `offer-${at}`, rules }));
    await server.ok('POST', `${plain.environment}/apply`, { decisions });
    await server.ok('POST', `${audited.environment}/apply`, {
      decisions: [{ key: 'offer-0', rules, audited: true }],
    });
    const routes = [
      ['One decision', '/v1/decide/offer-0', plain],
      ['One decision by OFREP', '/ofrep/v1/evaluate/flags/offer-0', plain],
      ['One audited decision', '/v1/decide/offer-0', audited],
      [`All ${count} decisions`, '/v1/decide', plain],
      [`All ${count} decisions by OFREP`, '/ofrep/v1/evaluate/flags', plain],
    ] as const;

    const script = join(server.folder, 'requests.lua');
    const measurements: Measurement[] = [];
    for (const [title, path, { serverKey }] of routes) {
      progress(title);
      doesNotMatch(
        JSON.stringify((await server.request('POST', path, serverKey, requests[0])).body),
        /error/i,
      );
      writeFileSync(
        script,
        wrkScript(
          serverKey,
          requests.map((request) => JSON.stringify(request)),
        ),
      );
      const rates: number[] = [];
      for (let round = 0; round <= ROUNDS; round++)
        rates.push(await requestsPerSecond(server.url + path, script, SECONDS));
      const liftgate = {
        name: `POST ${path}`,
        figure: median(rates.slice(1)),
        peakBytes: peakBytesOf(server.process.pid),
      };
      measurements.push({ title, unit: 'requests/s', better: 'higher', liftgate, peers: [] });
    }
    doesNotMatch(server.log, /"context":"AuditTrail"/, 'Every audited call must be stored.');
    return measurements;
  } finally {
    await server.remove();
  }
};
