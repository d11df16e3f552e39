import { Analytics } from '@segment/analytics-node';
import { limitFiles, testOnLinux } from '../support/faults.js';
import { startServer, type TestProject, type TestServer } from '../support/server.js';
import { Trial } from '../support/trial.js';
import { inWarehouse } from '../support/warehouse.js';

let server: TestServer;
let project: TestProject;

beforeEach(async () => {
  server = await startServer();
  project = await server.project();
});
afterEach(() => server.remove());

const purchase = (messageId: string) => ({
  type: 'track',
  event: 'purchase',
  userId: 'u1',
  messageId,
  properties: { amount: 30 },
});
const send = (batch: unknown[], to = project) =>
  server.request('POST', '/v1/batch', to.serverKey, { batch, sentAt: new Date() });

const query = <Row>(sql: string) => inWarehouse(server, (warehouse) => warehouse.read<Row>(sql));

const storedIds = async () =>
  (await query<{ id: string }>('SELECT message_id AS id FROM events ORDER BY position')).map(({ id }) => id);

test('I3: a message id counts once in its environment, in one batch and across a restart', async () => {
  const other = await server.project();
  expect((await send([purchase('m-1'), purchase('m-1')])).body).toMatchObject({ accepted: 2, duplicates: 1 });
  await server.stop();
  await server.start();
  expect((await send([purchase('m-1'), purchase('m-2')])).body).toMatchObject({ accepted: 2, duplicates: 1 });
  expect((await send([purchase('m-1')], other)).body).toMatchObject({ accepted: 1, duplicates: 0 });

  await server.stop();
  expect(await storedIds()).toEqual(['m-1', 'm-2', 'm-1']);
});

test('I2: after kill -9 under load and a restart, every acknowledged event is there once', async () => {
  const acknowledged: string[] = [];
  const unanswered: string[][] = [];
  let killed: Promise<unknown> | undefined;
  const client = async (name: number) => {
    for (let round = 0; ; round++) {
      const ids = Array.from({ length: 100 }, (_, index) => `${name}-${round}-${index}`);
      const reply = await send(ids.map(purchase)).catch(() => undefined);
      if (reply?.status !== 200) return unanswered.push(ids);
      if (acknowledged.push(...ids) >= 20_000) killed ??= server.stop('SIGKILL');
    }
  };
  await Promise.all(Array.from({ length: 16 }, (_, name) => client(name)));
  await killed;

  await server.start();
  for (const ids of unanswered) expect((await send(ids.map(purchase))).status).toBe(200);
  expect((await send(acknowledged.slice(-500).map(purchase))).body.duplicates).toBe(500);
  await server.stop('SIGKILL');
  expect((await storedIds()).sort()).toEqual([...acknowledged, ...unanswered.flat()].sort());
});

test('a full queue gives 503 and stores nothing of that batch, which is taken when sent again', async () => {
  // The context is copied into each event, so only four of these small requests fit in the queue.
  const context = { padding: 'x'.repeat(60_000) };
  const post = (name: number) => {
    const batch = Array.from({ length: 250 }, (_, index) => purchase(`${name}-${index}`));
    return server.request('POST', '/v1/batch', project.serverKey, { batch, context });
  };
  const replies = await Promise.all(Array.from({ length: 12 }, (_, name) => post(name)));
  const stored = replies.filter(({ status }) => status === 200).length;
  const refused = replies.findIndex(({ status }) => status === 503);
  expect(replies[refused]?.body.code).toBe('queue-full');
  expect(replies[refused].headers.get('retry-after')).toBe('1');

  expect((await post(refused)).body).toMatchObject({ accepted: 250, duplicates: 0 });
  await server.stop();
  expect(await storedIds()).toHaveLength(250 * (stored + 1));
});

testOnLinux(
  "I2: a full disk gives 503, and Segment's client gets its event in once there is room",
  async () => {
    await send([purchase('before')]);
    limitFiles(server, '0');
    const refused = await send([purchase('m-1')]);
    expect([refused.status, refused.body.code, refused.headers.get('retry-after')]).toEqual([
      503,
      'store-down',
      '1',
    ]);

    const analytics = new Analytics({ writeKey: project.serverKey, host: server.url, flushAt: 1 });
    const statuses: number[] = [];
    analytics.on('http_response', ({ status }) => {
      statuses.push(status);
      limitFiles(server, 'unlimited');
    });
    analytics.track(purchase('m-1'));
    await analytics.closeAndFlush();

    expect(statuses).toEqual([503, 200]);
    await server.stop('SIGKILL');
    expect(await storedIds()).toEqual(['before', 'm-1']);
  },
);

testOnLinux('exposures that fit nowhere are counted, and `liftgate results` warns of them', async () => {
  const trial = await Trial.create(server);
  await send([purchase('before')]);
  limitFiles(server, '0');
  const decisions = 100;
  for (let unit = 0; unit < decisions; unit++) {
    const context = { userId: String(unit).padEnd(900_000, 'x') };
    await server.request('POST', '/v1/decide/trial', trial.project.serverKey, { context });
  }
  expect((await server.api('GET', `${trial.path}/results`)).status).toBe(503);
  limitFiles(server, 'unlimited');

  const { lostExposures, progress } = await trial.read();
  expect(lostExposures).toBeGreaterThan(0);
  expect(progress.units + lostExposures).toBe(decisions);
  expect((await trial.project.cli('results', 'trial')).stdout).toContain(
    `Warning: ${lostExposures} exposures could not be stored`,
  );
});

test("removing a project deletes its events and exposures, and nobody else's", async () => {
  const other = await server.project();
  const viewed = {
    ...purchase('gone'),
    event: 'Experiment Viewed',
    properties: { experiment_id: 'e', variation_id: 'a' },
  };
  await send([purchase('kept')], other);
  await send([viewed]);
  await server.ok('DELETE', project.path);
  await server.stop();
  expect(await storedIds()).toEqual(['kept']);
  expect(await query('FROM exposures')).toEqual([]);
});
