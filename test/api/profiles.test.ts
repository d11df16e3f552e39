import { Analytics } from '@segment/analytics-node';
import { startServer, type TestProject, type TestServer } from '../support/server.js';

let server: TestServer;
let project: TestProject;

beforeAll(async () => {
  server = await startServer();
});
beforeEach(async () => {
  project = await server.project();
});
afterAll(() => server.remove());

const pathOf = (id: string, unit = 'userId') =>
  `${project.environment}/profiles/${unit}/${encodeURIComponent(id)}`;
const attributesOf = async (id: string, unit?: string) =>
  (await server.api('GET', pathOf(id, unit))).body.attributes;
const summary = () => server.ok('GET', `${project.environment}/profiles`);
const send = (...batch: object[]) => server.request('POST', '/v1/batch', project.serverKey, { batch });
const identify = (traits: unknown, more = {}) => ({ type: 'identify', userId: 'u1', traits, ...more });
const write = (...profiles: object[]) =>
  server.request('POST', '/v1/profiles', project.serverKey, { profiles });
const day = (number: number) => ({ timestamp: `2025-03-0${number}T12:00:00.000Z` });
const nested = (levels: number): object => (levels === 1 ? { leaf: 1 } : { inner: nested(levels - 1) });

async function withSegment(writeKey: string, use: (analytics: Analytics) => void) {
  const analytics = new Analytics({ writeKey, host: server.url });
  use(analytics);
  await analytics.closeAndFlush();
}

describe("Segment's client", () => {
  test('merges traits in order, and null removes one', async () => {
    await withSegment(project.serverKey, (analytics) => {
      analytics.identify({ userId: 'u1', traits: { plan: 'free', score: 500, address: { city: 'Köln' } } });
      analytics.identify({ userId: 'u1', traits: { plan: 'pro', score: null, tags: ['a'] } });
      analytics.identify({ anonymousId: 'u1', traits: { visits: 2 } });
      analytics.group({ userId: 'u1', groupId: 'acme', traits: { seats: 40 } });
    });
    expect(await attributesOf('u1')).toEqual({ plan: 'pro', address: { city: 'Köln' }, tags: ['a'] });
    expect(await attributesOf('u1', 'anonymousId')).toEqual({ visits: 2 });
    expect(await attributesOf('acme', 'groupId')).toEqual({ seats: 40 });
  });

  test('changes no profile with a client key', async () => {
    await send(identify({ score: 500 }));
    await withSegment(project.clientKey, (analytics) => {
      analytics.identify({ userId: 'u1', traits: { score: 900 } });
      analytics.group({ userId: 'u1', groupId: 'acme', traits: { seats: 40 } });
    });
    const direct = await server.request('POST', '/v1/profiles', project.clientKey, { profiles: [] });
    expect(direct.body).toMatchObject({ status: 403, code: 'server-key-required' });
    expect(await attributesOf('u1')).toEqual({ score: 500 });
    expect((await summary()).units).toEqual([{ unit: 'userId', count: 1 }]);
  });
});

describe('identify', () => {
  test('that comes late fills gaps, but undoes neither a newer value nor a removal', async () => {
    await send(identify({ plan: 'pro', score: null }, day(3)));
    await send(identify({ plan: 'free', score: 500, city: 'Lyon' }, day(1)));
    await send(identify({ city: 'Nice' }, day(2)));
    expect(await server.ok('GET', pathOf('u1'))).toEqual({
      unit: 'userId',
      id: 'u1',
      attributes: { plan: 'pro', city: 'Nice' },
      updatedAt: day(3).timestamp,
    });
  });

  test('that is retried changes nothing, even without a timestamp', async () => {
    const first = identify({ plan: 'free' }, { messageId: 'm-1' });
    await send(first);
    await send(identify({ plan: 'pro' }, { messageId: 'm-2' }));
    expect((await send(first)).body).toMatchObject({ accepted: 1, duplicates: 1 });
    expect(await attributesOf('u1')).toEqual({ plan: 'pro' });
  });

  test('does not bring back a profile that was deleted after it', async () => {
    await send(identify({ plan: 'pro' }, day(1)));
    await server.ok('DELETE', pathOf('u1'));
    await send(identify({ plan: 'pro' }, day(2)));
    expect((await server.api('GET', pathOf('u1'))).body.code).toBe('profile-not-found');
    expect((await summary()).units).toEqual([]);
  });

  test('from a fast clock does not block later changes', async () => {
    await send(identify({ plan: 'free' }, { timestamp: new Date(Date.now() + 3_600_000).toISOString() }));
    await server.ok('PATCH', pathOf('u1'), { attributes: { plan: 'pro' } });
    expect(await attributesOf('u1')).toEqual({ plan: 'pro' });
  });

  test('past a limit is stored as an event, with a warning, and leaves the profile alone', async () => {
    const essay = 'x'.repeat(40_000);
    const { body } = await send(
      { type: 'track' },
      identify({ essay }),
      identify({ second: essay }),
      identify(nested(17)),
      identify({ plan: 'pro' }, { userId: 'undefined' }),
    );
    expect(body.accepted).toBe(4);
    expect(body.warnings).toEqual([
      { index: 2, reason: expect.stringContaining('the limit is 65536') },
      { index: 3, reason: expect.stringContaining('16 levels') },
      { index: 4, reason: expect.stringContaining('placeholder') },
    ]);
    expect(await attributesOf('u1')).toEqual({ essay });
  });

  test('from many requests at once loses no trait', async () => {
    const names = Array.from({ length: 50 }, (_, at) => `trait${at}`);
    await Promise.all(names.map((name) => send(identify({ [name]: true }))));
    expect(Object.keys(await attributesOf('u1')).sort()).toEqual(names.sort());
  });
});

test('42 and "42" are one id, and ids of any length or spelling stay apart', async () => {
  const long = 'é'.repeat(1500);
  const ids = ['a/b?c#d %', 'zoë-東京🙂', `${long}1`, `${long}2`, 'U1', 'u1', 'u1\0'];
  await send(identify({ a: 1 }, { userId: 42 }), identify({ b: 2 }, { userId: '42' }));
  await write({ id: 42, attributes: { c: 3 } }, ...ids.map((id, at) => ({ id, attributes: { at } })));
  await send(...['1', '2'].map((end) => identify({ end }, { userId: 'x'.repeat(60_000) + end })));
  expect(await attributesOf('42')).toEqual({ a: 1, b: 2, c: 3 });
  expect(await Promise.all(ids.map((id) => attributesOf(id)))).toEqual(ids.map((_, at) => ({ at })));
  expect((await summary()).units).toEqual([{ unit: 'userId', count: 10 }]);
});

test('a backend merges, replaces and deletes with its server key', async () => {
  const attributes = { plan: 'free', seats: 3 };
  await write(...['a', 'b', 'c'].map((id) => ({ unit: 'accountId', id, attributes })));
  const { body } = await write(
    { unit: 'accountId', id: 'a', attributes: { plan: 'pro' } },
    { unit: 'accountId', id: 'b', attributes: { plan: 'pro' }, replace: true },
    { unit: 'accountId', id: 'c', attributes: null },
  );
  expect(body).toEqual({ accepted: 3, rejected: [] });
  expect(await attributesOf('a', 'accountId')).toEqual({ plan: 'pro', seats: 3 });
  expect(await attributesOf('b', 'accountId')).toEqual({ plan: 'pro' });
  expect((await summary()).units).toEqual([{ unit: 'accountId', count: 2 }]);
  expect((await write({ id: 1.5, attributes })).body.faults[0].path).toBe('profiles.0.id');
});

test('the management API edits a profile, and audits names but no values', async () => {
  await server.ok('PUT', pathOf('u1'), { attributes: { income: 81_234, plan: 'free' } });
  const merged = await server.ok('PATCH', pathOf('u1'), { attributes: { plan: null, vip: true } });
  expect(merged.attributes).toEqual({ income: 81_234, vip: true });
  expect((await server.ok('PUT', pathOf('u1'), { attributes: nested(16) })).attributes).toEqual(nested(16));
  expect((await server.api('PUT', pathOf('u1'), { attributes: nested(17) })).status).toBe(400);

  const audit = JSON.stringify(await server.ok('GET', `/audit?project=${project.key}`));
  expect(audit.match(/profile\.updated/g)).toHaveLength(3);
  expect(audit).toContain('income');
  expect(audit).not.toContain('81234');
});

test('environments do not share profiles', async () => {
  await send(identify({ plan: 'pro' }));
  project = await server.project();
  expect((await server.api('GET', pathOf('u1'))).status).toBe(404);
  expect(await summary()).toEqual({ units: [], attributes: [] });
});

test('acknowledged profiles and their types survive kill -9', async () => {
  await send(identify({ score: 700, 'home town': { zip: '01067' }, tags: [], vip: false }));
  await server.stop('SIGKILL');
  await server.start();
  expect(await attributesOf('u1')).toMatchObject({ score: 700 });
  expect((await summary()).attributes).toEqual([
    { path: 'profile.score', type: 'number' },
    { path: 'profile["home town"]', type: 'object' },
    { path: 'profile["home town"].zip', type: 'text' },
    { path: 'profile.tags', type: 'list' },
    { path: 'profile.vip', type: 'boolean' },
  ]);
});
