import { strictEqual } from 'node:assert';
import { idKeySql } from '../../src/core/query/duckdb.js';
import type { ListedBrief } from '../../src/features/steering/index.js';
import type { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import { startServer, type TestProject, type TestServer } from '../../test/support/server.js';
import { inWarehouse } from '../../test/support/warehouse.js';
import { type Measurement, peakBytesOf, progress, type Workload } from '../harness.js';
import { preload } from '../ingest/liftgate.js';
import { post } from '../ingest/load.js';
import { BATCH_SIZE, EVENT_NAMES, requestBodies, USERS, userIdOf } from '../ingest/traffic.js';
import { DECISIONS_PER_SECOND, LATENCY_SECONDS, latenciesOf } from '../profiles/latency.js';

const EXPERIMENTS = 50;
const EVENTS = 2_000_000;
const UNITS_EACH = 50_000;
const REQUESTS = 8000;
const off = { variables: { LIFTGATE_REFRESH_SECONDS: '86400' } };
const on = { variables: { LIFTGATE_REFRESH_SECONDS: '0.01' } };

const metrics = EVENT_NAMES.flatMap((event) => [
  { key: `any-${event}`, kind: 'conversion', event },
  { key: `sum-${event}`, kind: 'sum', event, value: 'properties.amount' },
]);

async function expose(warehouse: Warehouse, units: number, after: number): Promise<void> {
  await warehouse.write((session) =>
    session.run(`
      INSERT INTO exposures BY NAME
      SELECT * EXCLUDE n, ${after + 1} + n AS position, ${idKeySql('unit_id')} AS unit_key FROM (
        SELECT n, (SELECT environment_id FROM events LIMIT 1) AS environment_id, 'server' AS key_kind,
          'test-' || n // ${units} AS experiment, if(n % 2 = 0, 'a', 'b') AS variant,
          now()::TIMESTAMP - INTERVAL 3 DAY AS time, md5('user:' || n % ${USERS})::uuid::text AS unit_id
        FROM range(${EXPERIMENTS * units}) AS _(n))`),
  );
}

interface Figures {
  p50: number;
  p99: number;
  events: number;
  peakBytes: number | undefined;
}

async function load(
  server: TestServer,
  { serverKey: key }: TestProject,
  seed: number,
  first: number,
): Promise<Figures> {
  const batches = requestBodies(seed, first, REQUESTS);
  const target = { url: server.url, key };
  await post(target, batches.slice(0, REQUESTS / 8));
  const bodies = Array.from({ length: DECISIONS_PER_SECOND * LATENCY_SECONDS }, (_, n) =>
    JSON.stringify({ context: { userId: userIdOf(n) } }),
  );
  const decisions = { url: `${server.url}/v1/decide/served`, key, perSecond: DECISIONS_PER_SECOND };
  await latenciesOf({ ...decisions, bodies: bodies.slice(0, DECISIONS_PER_SECOND) });
  const { milliseconds, errors } = await latenciesOf({ ...decisions, bodies });
  strictEqual(errors, 0);

  const began = performance.now();
  const { length } = await post(target, batches.slice(REQUESTS / 8));
  const events = (1000 * length * BATCH_SIZE) / (performance.now() - began);
  const [p50 = NaN, p99 = NaN] = [0.5, 0.99].map(
    (level) => milliseconds[Math.floor(level * milliseconds.length)],
  );
  return { p50, p99, events, peakBytes: peakBytesOf(server.process.pid) };
}

/** The worst case for the background refresh: no state is built yet, and it always has an experiment waiting. */
export const run: Workload = async ({ seed, scale }) => {
  const [stored, units] = [Math.round(EVENTS * scale), Math.min(USERS, Math.round(UNITS_EACH * scale))];
  const server = await startServer(off);
  try {
    const project = await server.project();
    for (const metric of metrics) await server.ok('POST', `${project.path}/metrics`, metric);
    const keys = [...Array.from({ length: EXPERIMENTS }, (_, n) => `test-${n}`), 'served'];
    for (const key of keys) {
      const definition = {
        status: 'running',
        variants: [{ key: 'a' }, { key: 'b' }],
        goals: metrics.map((goal) => goal.key),
      };
      await server.ok('POST', `${project.environment}/experiments`, { key, ...definition });
    }
    await server.request('POST', '/v1/identify', project.serverKey, { userId: 'first' });
    await server.stop();
    await inWarehouse(server, async (warehouse) => {
      await preload(warehouse, seed, stored);
      await expose(warehouse, units, stored);
    });

    // It goes first, so that whatever the bulk load leaves for the disk to do counts against it.
    await server.start(on);
    const busy = await load(server, project, seed, stored);
    const briefs = (await server.ok('GET', `${project.environment}/results`)) as ListedBrief[];
    const refreshed = briefs.filter(
      ({ experiment, latest }) => experiment !== 'served' && latest?.units === units,
    );
    if (refreshed.length === 0) throw new Error('Nothing was refreshed.');
    progress(`${refreshed.length} experiments were computed meanwhile`);
    await server.stop();
    await server.start(off);
    const quiet = await load(server, project, seed, stored + REQUESTS * BATCH_SIZE);

    const size = `${EXPERIMENTS} experiments of ${units.toLocaleString('en')} units, ${stored.toLocaleString('en')} events`;
    const compared = (title: string, figure: 'p50' | 'p99' | 'events'): Measurement => ({
      title: `${title}, beside ${size}`,
      ...(figure === 'events'
        ? { unit: 'events a second', better: 'higher' }
        : { unit: 'ms', better: 'lower' }),
      liftgate: { name: 'With the refresh', figure: busy[figure], peakBytes: busy.peakBytes },
      peers: [{ name: 'With no refresh', figure: quiet[figure], peakBytes: quiet.peakBytes }],
    });
    return [
      compared('Ingest', 'events'),
      ...(['p50', 'p99'] as const).map((level) =>
        compared(`${level} of ${DECISIONS_PER_SECOND} decisions/s`, level),
      ),
    ];
  } finally {
    await server.remove();
  }
};
