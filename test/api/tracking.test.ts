import { gzipSync } from 'node:zlib';
import { Analytics } from '@segment/analytics-node';
import { sharedServer, type TestProject, type TestServer } from '../support/server.js';

let server: TestServer;
let project: TestProject;

beforeAll(async () => {
  server = await sharedServer();
});
beforeEach(async () => {
  project = await server.project();
});
afterAll(() => server.remove());

const HOUR = 3_600_000;
const iso = (time: number) => new Date(time).toISOString();
const track = (fields = {}) => ({ type: 'track', event: 'purchase', userId: 'u1', ...fields });
const send = async (batch: unknown[], envelope = {}, key = project.serverKey) =>
  (await server.request('POST', '/v1/batch', key, { batch, ...envelope })).body;
const recent = (of = project) => server.ok('GET', `${of.environment}/events/recent`);
const stored = async (of = project) => (await recent(of)).accepted.reverse();
const post = (path: string, body: string | Buffer, headers: Record<string, string>) =>
  fetch(server.url + path, { method: 'POST', body, headers });
const basic = () => `Basic ${btoa(`${project.serverKey}:`)}`;

describe('messages', () => {
  test("every call of Segment's own client is stored with its data", async () => {
    const analytics = new Analytics({ writeKey: project.serverKey, host: server.url });
    const timestamp = '2026-03-01T12:00:00.123Z';
    analytics.track({ userId: 'zoë-東京🙂', event: 'purchase', properties: { amount: 30 }, timestamp });
    analytics.identify({ userId: 'u1', anonymousId: 'a1', traits: { plan: 'pro' } });
    analytics.alias({ userId: 'u1', previousId: 'a0' });
    analytics.group({ userId: 'u1', groupId: 'g1', traits: { seats: 5 } });
    analytics.page({ anonymousId: 'a1', name: 'Pricing', properties: { path: '/pricing' } });
    analytics.screen({ userId: 'u1', name: 'Home' });
    await analytics.closeAndFlush();

    expect(await stored()).toMatchObject([
      {
        type: 'track',
        event: 'purchase',
        userId: 'zoë-東京🙂',
        properties: { amount: 30 },
        time: timestamp,
        extra: null,
      },
      { type: 'identify', userId: 'u1', anonymousId: 'a1', extra: { traits: { plan: 'pro' } } },
      { type: 'alias', userId: 'u1', extra: { previousId: 'a0' } },
      { type: 'group', extra: { groupId: 'g1', traits: { seats: 5 } } },
      { type: 'page', userId: null, properties: { path: '/pricing' }, extra: { name: 'Pricing' } },
      { type: 'screen', keyKind: 'server', context: { library: { name: '@segment/analytics-node' } } },
    ]);
  });

  test('placeholder ids are stored and pointed out, and 0 is a real id', async () => {
    await send([
      ...['undefined', 'undefined', 0, 'nullable'].map((userId) => track({ userId })),
      track({ anonymousId: '[object Object]' }),
    ]);
    expect(await recent()).toMatchObject({
      accepted: { length: 5 },
      placeholders: [
        { id: 'undefined', count: 2 },
        { id: '[object Object]', count: 1 },
      ],
    });
  });

  test.each(['track', 'identify', 'alias', 'page', 'screen', 'group'])(
    '/v1/%s takes one message',
    async (type) => {
      const message = { userId: 42, event: 'purchase', previousId: 'a0', groupId: 7 };
      const reply = await server.request('POST', `/v1/${type}`, project.clientKey, message);
      expect(reply.body).toEqual({ success: true, accepted: 1, duplicates: 0, rejected: [] });
      expect(await stored()).toMatchObject([{ type, userId: '42', keyKind: 'client' }]);
    },
  );

  test('I1: bad items are rejected one by one, in the answer and in the live view', async () => {
    const receipt = await send([
      track(),
      track({ userId: null }),
      track(),
      track({ event: undefined }),
      track(),
    ]);

    expect(receipt).toMatchObject({ success: true, accepted: 3 });
    expect(receipt.rejected).toEqual([
      { index: 1, reason: expect.stringContaining('userId and anonymousId') },
      { index: 3, reason: 'event is missing.' },
    ]);
    const { accepted, rejected } = await recent();
    expect(accepted).toHaveLength(3);
    expect(rejected).toMatchObject([
      { reason: 'event is missing.', event: null, excerpt: '{"type":"track","userId":"u1"}' },
      { reason: receipt.rejected[0].reason, event: 'purchase' },
    ]);
  });

  const viewed = (properties: object) => ({ type: 'track', event: 'Experiment Viewed', properties });

  test.each([
    ['must be an object', null],
    ['type must be one of', track({ type: 'Track' })],
    ['event is blank', track({ event: '  ' })],
    ['event is longer than 200', track({ event: 'x'.repeat(201) })],
    ['userId must be text', track({ userId: 1.5, anonymousId: 'a1' })],
    ['userId must be text', track({ userId: 2 ** 53 })],
    ['userId holds a NUL', track({ userId: 'a\0b' })],
    ['messageId holds a NUL or a broken', track({ messageId: '\ud83d' })],
    ['properties must be an object', track({ properties: 'amount=3' })],
    ['the limit is 65536', track({ properties: { text: 'x'.repeat(70_000) } })],
    ['previousId is missing', { type: 'alias', userId: 'u1' }],
    ['groupId is missing', { type: 'group', userId: 'u1' }],
    ['variation_id is missing', viewed({ experiment_id: 'e', unit_id: 'u1' })],
    [
      'run must be a whole number',
      viewed({ experiment_id: 'e', variation_id: 1, unit_id: 'u1', run: 2 ** 31 }),
    ],
    ['are both missing', viewed({ experiment_id: 'e', variation_id: 'a' })],
  ])('an item is rejected with "%s" and its neighbour is stored', async (reason, item) => {
    expect(await send([item, track()])).toMatchObject({
      accepted: 1,
      rejected: [{ index: 0, reason: expect.stringContaining(reason) }],
    });
  });

  test('properties nested too deeply to write are rejected alone', async () => {
    const deep = `{"type":"track","event":"e","userId":"u","properties":{"a":${'['.repeat(30_000)}${']'.repeat(30_000)}}}`;
    const reply = await post('/v1/batch', `{"batch":[${deep},${JSON.stringify(track())}]}`, {
      authorization: basic(),
    });
    expect(await reply.json()).toMatchObject({
      accepted: 1,
      rejected: [{ reason: expect.stringContaining('nested') }],
    });
  });

  test('a unit other than a person needs no userId, and 0 is an id', async () => {
    const receipt = await send([
      viewed({ experiment_id: 7, variation_id: 0, unit_id: 'acme' }),
      track({ userId: undefined, context: { traits: { accountId: 'acme' } } }),
      track({ userId: 0 }),
    ]);
    expect(receipt).toMatchObject({ accepted: 3, rejected: [] });
  });

  test('awkward text comes back as it was sent, and half an emoji is replaced', async () => {
    const text = `'); DROP TABLE events; --\t\n\x1f"\\ud83d $1`;
    await send([
      track({ event: text, userId: text, properties: { text, nul: '\0', cut: '🙂'.slice(0, 1) } }),
    ]);
    expect(await stored()).toMatchObject([
      { event: text, userId: text, properties: { text, nul: '\0', cut: '\uFFFD' } },
    ]);
  });

  test("a batch's context fills in each item's", async () => {
    await send([track({ context: { locale: 'de' } })], { context: { locale: 'en', app: 'shop' } });
    expect((await stored())[0].context).toEqual({ locale: 'de', app: 'shop' });
  });

  test('event names are counted as they arrive, apart from other environments', async () => {
    const names = () => server.ok('GET', `${project.environment}/events/names`);
    await send([track(), track({ event: 'signup' }), track(), { type: 'identify', userId: 'u1' }]);
    await send([track()], {}, (await server.project()).serverKey);
    expect(await names()).toMatchObject([
      { name: 'purchase', count: 2 },
      { name: 'signup', count: 1 },
    ]);

    const before = iso(Date.now());
    await send([track({ event: 'signup' }), track({ event: 'signup', timestamp: '2024-01-01T00:00:00Z' })]);
    const after = await names();
    expect(after).toMatchObject([
      { name: 'signup', count: 3 },
      { name: 'purchase', count: 2 },
    ]);
    expect(after[0].lastSeenAt >= before).toBe(true);
  });

  test('past 1,000 names, the most frequent are listed with their full counts', async () => {
    const names = () => server.ok('GET', `${project.environment}/events/names`);
    await send([track({ event: 'zebra' })]);
    await names();
    await send(
      Array.from({ length: 1500 }, (_, index) => track({ event: `order ${index}` })).concat(
        track({ event: 'zebra' }),
      ),
    );
    const listed = await names();
    expect(listed).toHaveLength(1000);
    expect(listed[0]).toMatchObject({ name: 'zebra', count: 2 });
  });
});

describe('clocks', () => {
  test.each([3 * HOUR, -50 * 365 * 24 * HOUR])(
    'I4: a device clock that is %d ms off is corrected, and its time kept',
    async (error) => {
      const sentAt = Date.now() + error;
      await send([track({ timestamp: iso(sentAt - 5000) })], { sentAt: iso(sentAt) }, project.clientKey);
      const [event] = await stored();
      expect(event.time).toBe(iso(Date.parse(event.receivedAt) - 5000));
      expect(event.originalTime).toBe(iso(sentAt - 5000));
    },
  );

  test('I4: time in transit is not taken for clock error, so a click still follows its exposure', async () => {
    const exposed = Date.now() - 20_000;
    await send([track({ timestamp: iso(exposed) })], { sentAt: iso(exposed) }, project.clientKey);
    await send([track({ timestamp: iso(exposed + 3000) })], { sentAt: iso(Date.now()) }, project.clientKey);
    expect(await stored()).toMatchObject([{ time: iso(exposed) }, { time: iso(exposed + 3000) }]);
  });

  test("a server key's timestamp stands, while its originalTimestamp is corrected", async () => {
    const sentAt = iso(Date.now() - HOUR);
    await send([track({ timestamp: sentAt }), track({ originalTimestamp: sentAt })], { sentAt });
    const [explicit, corrected] = await stored();
    expect(explicit.time).toBe(sentAt);
    expect(corrected.time).toBe(corrected.receivedAt);
  });

  test('I5: unreadable and implausible times are rejected, and a backfill is stored in UTC', async () => {
    const bad = [
      'yesterday',
      1772366400,
      '2091-01-01T00:00:00Z',
      '1970-01-01T00:00:00Z',
      '2025-02-30T00:00:00Z',
      '2024-05-01T09:00:00',
    ];
    const good = ['2024-05-01T09:00:00+02:00', '2024-05-01T09:00:00.000000+0200', '2024-05-01 07:00:00Z'];
    const receipt = await send([...bad, ...good].map((timestamp) => track({ timestamp })));
    expect(receipt.rejected).toEqual(
      bad.map((_, index) => ({ index, reason: expect.stringMatching(/^timestamp/) })),
    );
    expect(await stored()).toMatchObject(good.map(() => ({ time: '2024-05-01T07:00:00.000Z' })));
  });
});

describe('requests', () => {
  test.each(['/v1/track', '/v1/t'])(
    'I8: text/plain to %s from another origin, with the key in the body, is stored without the key',
    async (path) => {
      const body = JSON.stringify(track({ writeKey: project.clientKey }));
      const reply = await post(path, body, {
        'content-type': 'text/plain',
        origin: 'https://shop.example',
      });
      expect(reply.headers.get('access-control-allow-origin')).toBe('*');
      expect(await stored()).toMatchObject([{ event: 'purchase', keyKind: 'client', extra: null }]);
    },
  );

  test('I8: a gzipped batch with the key in Basic auth is stored', async () => {
    const body = gzipSync(JSON.stringify({ batch: [track({ userId: 'zoë' })] }));
    await post('/v1/batch', body, {
      authorization: basic(),
      'content-encoding': 'gzip',
      'content-type': 'application/json',
    });
    expect(await stored()).toMatchObject([{ userId: 'zoë' }]);
  });

  test('a preflight allows the headers that a page asks for', async () => {
    const reply = await fetch(`${server.url}/v1/batch`, {
      method: 'OPTIONS',
      headers: {
        origin: 'https://shop.example',
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization,content-type',
      },
    });
    expect(reply.status).toBe(204);
    expect(reply.headers.get('access-control-allow-origin')).toBe('*');
    expect(reply.headers.get('access-control-allow-headers')).toMatch(/authorization.*content-type/i);
  });

  test('a missing key, a wrong key and an API token are refused in a way that a page can read', async () => {
    for (const key of [undefined, 'wrong', server.token]) {
      const reply = await server.request('POST', '/v1/track', key, track(), {
        origin: 'https://shop.example',
      });
      expect([reply.status, reply.headers.get('access-control-allow-origin')]).toEqual([401, '*']);
    }
    expect(
      (await server.request('GET', `/api/v1${project.environment}/events/recent`, project.serverKey)).status,
    ).toBe(401);
  });

  const tooLarge = Buffer.alloc(5 * 2 ** 20, ' ');
  const sharedContext = { batch: Array(300).fill(track()), context: { text: 'x'.repeat(60_000) } };

  test.each([
    [400, 'json-invalid', '{"batch": [', 'identity'],
    [400, 'json-invalid', '', 'identity'],
    [400, 'body-invalid', '[]', 'identity'],
    [400, 'batch-missing', '{}', 'identity'],
    [400, 'gzip-invalid', '{}', 'gzip'],
    [400, 'encoding-unknown', '{}', 'br'],
    [413, 'request-too-large', gzipSync(tooLarge), 'gzip'],
    [413, 'batch-too-large', JSON.stringify({ batch: Array(10_001).fill(0) }), 'identity'],
    [413, 'batch-too-large', JSON.stringify(sharedContext), 'identity'],
  ])('a request is refused with %d %s, which the live view shows', async (status, code, body, encoding) => {
    const reply = await post('/v1/batch', body, { authorization: basic(), 'content-encoding': encoding });
    const problem = (await reply.json()) as { detail: string };
    expect(problem).toMatchObject({ status, code });
    expect(await recent()).toMatchObject({
      accepted: [],
      rejected: [{ reason: problem.detail, excerpt: null }],
    });
  });
});
