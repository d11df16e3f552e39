import { randomQueries } from '../support/random-queries.js';
import { startServer, type TestProject, type TestServer } from '../support/server.js';
import { inWarehouse } from '../support/warehouse.js';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 12);

let server: TestServer;
let project: TestProject;

beforeAll(async () => {
  server = await startServer();
  project = await server.project();
  await server.ok('PATCH', project.path, { timeZone: 'Europe/Berlin' });
});
afterAll(() => server.remove());

const { events, query } = randomQueries(SEED);
const ask = (request: object) =>
  server.ok('POST', `${project.environment}/queries`, { limit: 10_000, ...request });
const plan = () => server.ok('POST', `${project.environment}/acceleration/plan`, { fastMs: 0 });

async function send(count: number) {
  const batch = events(count).map(({ time, ...rest }) => ({ ...rest, type: 'track', timestamp: time }));
  expect((await server.request('POST', '/v1/batch', project.serverKey, { batch })).status).toBe(200);
}

/** Gives the route that it took without the cache. */
async function expectAgreement(request: object): Promise<string> {
  const raw = await ask({ ...request, cache: false, rollups: false });
  const [routed, cached] = [await ask(request), await ask(request)];
  expect([raw.route, cached.route]).toEqual(['raw', 'cache']);
  expect({ request, routed: routed.rows, cached: cached.rows }).toEqual({
    request,
    routed: raw.rows,
    cached: raw.rows,
  });
  return routed.route;
}

const trained = Array.from({ length: RUNS }, query);

test('cache, roll-up and raw rows agree on random queries, late events and row filters', async () => {
  await send(500);
  for (const request of trained) await ask(request);
  await plan();
  const routes = [];
  for (const request of trained) {
    await send(20);
    routes.push(await expectAgreement(request), await expectAgreement(query()));
  }
  expect(routes.filter((route) => route === 'rollup').length).toBeGreaterThanOrEqual(RUNS);

  const replanning = plan();
  for (const request of trained) await expectAgreement(request);
  const { rollups } = await replanning;
  expect(rollups.length).toBeGreaterThan(0);
  for (const rollup of rollups)
    expect(rollup).toMatchObject({ store: 'events', status: 'ready', covered: 500 + 20 * RUNS, pending: 0 });
});

test('roll-ups outlive a crash in the middle of their upkeep, and go with their environment', async () => {
  const pipeline = 'from events | by day(time) measure count()';
  await send(100);
  const interrupted = plan().catch(() => {});
  await ask({ pipeline });
  await server.stop('SIGKILL');
  await interrupted;
  await server.start();

  const { rollups } = await server.ok('GET', `${project.environment}/acceleration`);
  expect(rollups.length).toBeGreaterThan(0);
  const total = await ask({ pipeline: 'from events | measure count()' });
  expect(total).toMatchObject({ route: 'rollup', rows: [[600 + 20 * RUNS]] });
  const { steps } = await server.ok('POST', `${project.environment}/queries/explain`, {
    pipeline,
    cache: false,
  });
  expect(steps).toMatchObject([
    { route: 'rollup', reason: expect.stringMatching(/^Reads ".+" \(\d+ rows\)/) },
  ]);

  await server.ok('DELETE', project.path);
  await server.stop();
  const left = await inWarehouse(server, (warehouse) =>
    warehouse.read("SELECT table_name FROM duckdb_tables() WHERE database_name = 'rollups'"),
  );
  expect(left).toEqual([{ table_name: 'register' }]);
});
