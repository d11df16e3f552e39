import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sharedServer, type TestServer } from '../support/server.js';

let server: TestServer;

beforeAll(async () => void (server = await sharedServer()));
afterAll(() => server.remove());

const ORDERS = 'from events | during last 30 days | where event == "Order" | by userId measure count()';

async function shop() {
  const project = await server.project();
  const { environment, serverKey } = project;
  return {
    ...project,
    async order(key: string, users: string[], daysAgo = 0) {
      const timestamp = new Date(Date.now() - daysAgo * 86_400_000).toISOString();
      const batch = users.map((userId) => ({ type: 'track', event: 'Order', userId, timestamp }));
      expect((await server.request('POST', '/v1/batch', key, { batch })).status).toBe(200);
    },
    call: (method: string, path: string, body?: unknown) => server.ok(method, `${environment}/${path}`, body),
    profile: async (id: string) => (await server.api('GET', `${environment}/profiles/userId/${id}`)).body,
    decide: async (userId: string) =>
      (await server.request('POST', '/v1/decide/offer', serverKey, { context: { userId } })).body.value,
  };
}

async function until(isDone: () => Promise<unknown>) {
  while (!(await isDone())) await sleep(50);
}

test('a file defines both, they fill by themselves, and rules read them', async () => {
  const { serverKey, order, call, decide, cli } = await shop();
  await order(serverKey, ['ann', 'ann', 'bob']);
  await order(serverKey, ['bob', 'old'], 40);
  const file = join(server.folder, 'audiences.yaml');
  writeFileSync(
    file,
    `computed: [{ key: orders_30d, query: '${ORDERS}' }]
segments: [{ key: buyers, query: 'from events | where event == "Order" | select userId' }]
decisions: [{ key: offer, rules: 'if segment("buyers") then coalesce(profile.orders_30d, 0) else -1' }]`,
  );
  expect((await cli('apply', file)).stderr).toBe('');
  await until(
    async () => (await call('GET', 'segments/buyers')).filling && (await call('GET', 'computed'))[0].filling,
  );
  expect(await Promise.all(['ann', 'bob', 'old', 'new'].map(decide))).toEqual([2, 1, 0, -1]);

  await order(serverKey, ['new']);
  expect(await decide('new')).toBe(-1);
  expect((await cli('refresh', 'segment', 'buyers')).stdout).toBe('buyers has 4 ids.\n');
  expect(await decide('new')).toBe(0);
  const { changes } = await call('POST', 'apply', await call('GET', 'export'));
  expect(changes.map(({ kind, action }) => `${kind} ${action}`)).toEqual([
    'computed unchanged',
    'segment unchanged',
    'decision unchanged',
  ]);
});

test('nothing sent with a client key reaches a computed attribute', async () => {
  const { serverKey, clientKey, order, call, profile } = await shop();
  await order(serverKey, ['ann']);
  await order(clientKey, ['ann', 'eve']);
  await call('POST', 'computed', {
    key: 'orders',
    query: ORDERS.replace('"Order"', '"Order" or not fromServer'),
  });
  expect(await call('POST', 'computed/orders/refresh')).toMatchObject({ units: 1, failure: null });
  expect([(await profile('ann')).attributes, (await profile('eve')).status]).toEqual([{ orders: 1 }, 404]);

  await call('PUT', 'computed/orders', { query: 'from events | by userId, variant["x"]' });
  expect((await call('POST', 'computed/orders/refresh')).failure).toContain(
    'a client key can send exposures',
  );
  expect((await profile('ann')).attributes).toEqual({ orders: 1 });
});

test('only its query writes an attribute, which goes when it leaves the window or is deleted', async () => {
  const { serverKey, order, call, profile } = await shop();
  await order(serverKey, ['ann', 'bob'], 10);
  await order(serverKey, ['ann']);
  const { updatedAt } = await call('PUT', 'profiles/userId/bob', { attributes: { plan: 'pro' } });
  await call('POST', 'computed', { key: 'orders', query: ORDERS });
  await call('POST', 'computed/orders/refresh');
  expect(await profile('bob')).toMatchObject({ attributes: { plan: 'pro', orders: 1 }, updatedAt });
  await call('PUT', 'profiles/userId/bob', { attributes: { plan: 'free', orders: 99 } });
  expect((await profile('bob')).attributes).toEqual({ plan: 'free', orders: 1 });

  await call('PUT', 'computed/orders', { query: ORDERS.replace('30', '7') });
  await call('POST', 'computed/orders/refresh');
  expect([(await profile('ann')).attributes, (await profile('bob')).attributes]).toEqual([
    { orders: 1 },
    { plan: 'free' },
  ]);
  const { rows } = await call('POST', 'queries', { pipeline: 'from profiles | measure sum(orders)' });
  expect(rows).toEqual([[1]]);

  await call('DELETE', 'computed/orders');
  await until(async () => (await profile('ann')).status === 404);
});

test('a query that cannot be used says why, and changes nothing', async () => {
  const { serverKey, environment, order, call, profile } = await shop();
  await order(serverKey, ['ann', 'ann']);
  await call('PUT', 'profiles/userId/ann', { attributes: { plan: 'pro' } });
  for (const [key, query, reason] of [
    ['plan', ORDERS, 'Profiles already have plan'],
    ['twice', 'from events | select userId, event', 'two rows for "ann"'],
    ['wide', 'from events | by event measure count()', 'must give the column userId and one other'],
    ['slip', 'from evnts | by userId measure count()', 'Did you mean events?'],
  ]) {
    await call('POST', 'computed', { key, query });
    expect((await call('POST', `computed/${key}/refresh`)).failure).toContain(reason);
  }
  expect((await profile('ann')).attributes).toEqual({ plan: 'pro' });
  const { body } = await server.api('POST', `${environment}/segments`, {
    key: 's',
    query: 'from events by userId',
  });
  expect(body.faults).toEqual([{ path: 'query', message: expect.stringContaining('Put "|" before "by"') }]);
});

test('a segment takes all of a large result, and loses those that its query no longer gives', async () => {
  const { serverKey, order, call } = await shop();
  for (const part of ['a', 'b', 'c'])
    await order(
      serverKey,
      Array.from({ length: 1000 }, (_, at) => part + at),
    );
  const has = async (id: string) => (await call('GET', `segments/all/ids/${id}`)).member;
  await call('POST', 'segments', { key: 'all', query: 'from events | by userId' });
  expect((await call('POST', 'segments/all/refresh')).units).toBe(3000);
  await call('PUT', 'segments/all', { query: 'from events | where userId starts_with "b" | by userId' });
  await call('POST', 'segments/all/refresh');
  expect([await has('a1'), await has('b1'), (await call('GET', 'segments/all')).size]).toEqual([
    false,
    true,
    1000,
  ]);
});
