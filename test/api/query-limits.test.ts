import { randomUUID } from 'node:crypto';
import { ENDLESS, type Queried, queried, until } from '../support/queries.js';
import { startServer, type TestServer } from '../support/server.js';
import { inWarehouse } from '../support/warehouse.js';

const variables = { LIFTGATE_WAREHOUSE_MEMORY: '128MB', LIFTGATE_REFRESH_SECONDS: '0.05' };
let server: TestServer;
let shop: Queried;

beforeAll(async () => {
  server = await startServer({ variables });
  shop = await queried(server);
  await shop.addNumbers();
});
afterAll(() => server.remove());

const COUNT = 'from events | measure count(), distinct(messageId)';
const routeOf = async (pipeline: string) =>
  (await server.ok('POST', `${shop.path}/explain`, { pipeline })).steps[0].route;

test('a query that runs out of memory fails alone: ingest beside it loses nothing, and other queries answer', async () => {
  let [sent, isHogging] = [0, true];
  const send = async (): Promise<void> => {
    const event = () => ({ event: 'Seen', userId: 'u1', properties: { note: randomUUID().repeat(20) } });
    await shop.send(...Array.from({ length: 200 }, event));
    sent += 200;
  };
  const ask = async () =>
    expect((await shop.ask('from numbers | measure sum(n)', { cache: false })).rows).toEqual([[125_250]]);
  const beside = Promise.all([send, send, ask].map((work) => until(() => work().then(() => !isHogging))));
  try {
    const pipeline = 'from crossed | select x = n * a.n * b.n * c.n | measure median(x)';
    expect((await server.api('POST', shop.path, { pipeline })).body).toMatchObject({
      status: 413,
      code: 'query-memory',
    });
  } finally {
    isHogging = false;
    await beside;
  }
  expect(sent).toBeGreaterThan(0);
  expect(await shop.rows(COUNT)).toEqual([[sent, sent]]);
});

test('a repeated query is back in the cache once the data holds still', async () => {
  const [[before]] = await shop.rows(COUNT);
  await shop.rows(COUNT);
  await shop.rows('from queries | limit 1');
  await shop.send({ event: 'Seen', userId: 'u1' });
  await until(async () => (await routeOf(COUNT)) === 'cache');
  expect(await shop.ask(COUNT)).toMatchObject({
    route: 'cache',
    rows: [[Number(before) + 1, Number(before) + 1]],
  });
});

describe('after a restart', () => {
  let logged: unknown[];
  beforeAll(async () => {
    const removed = await queried(server);
    await removed.ask('from events | limit 77');
    await server.ok('DELETE', removed.project.path);
    await shop.ask('from events | limit 78');
    await server.stop();
    logged = await inWarehouse(server, async (warehouse) => {
      const aged = `SELECT * REPLACE (time - INTERVAL 31 DAY AS time, 'old' AS asker) FROM query_log`;
      await warehouse.write((session) => session.run(`INSERT INTO query_log ${aged}`));
      return warehouse.read(`SELECT DISTINCT pipeline FROM query_log WHERE pipeline LIKE '%limit 7_'`);
    });
    await server.start({ variables: { ...variables, LIFTGATE_QUERY_SECONDS: '1' } });
  });

  test('the log has the last query, and none of a removed project', () => {
    expect(logged).toEqual([{ pipeline: 'from events | limit 78' }]);
  });

  test('the cache is warmed from the log', async () => {
    await until(async () => (await routeOf(COUNT)) === 'cache');
    expect(await routeOf('from events | limit 78')).toBe('raw');
  });

  test('F5: a query past the time limit is stopped, and an export that fails midway gives no file', async () => {
    const replies = await Promise.all([
      shop.post('', { pipeline: ENDLESS }),
      shop.post('/export', { pipeline: 'from crossed | select n, x = a.n, y = b.n, z = c.n' }),
    ]);
    for (const reply of replies)
      expect(await reply.json()).toMatchObject({ status: 413, code: 'query-timeout' });
  });

  test('the log drops what is older than 30 days', async () => {
    const askers = async () => (await shop.post('', { pipeline: 'from queries | by asker' })).json();
    await shop.post('', { pipeline: COUNT });
    let answer;
    await until(async () => (answer = await askers()).code !== 'query-timeout');
    expect(answer.rows).toEqual([['LIFTGATE_ADMIN_TOKEN']]);
  });
});
