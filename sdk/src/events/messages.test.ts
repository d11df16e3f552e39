import fc from 'fast-check';
import { configOf, experiment, inBold, inControl } from '../../test/configs.js';
import { until, useMockServer } from '../../test/mock-server.js';

const server = useMockServer();
const exposures = () =>
  server().stored.map(
    ({ properties }) => `${properties.unit_id} ${properties.variation_id} ${properties.run}`,
  );
const envelope = {
  type: 'track',
  messageId: expect.stringMatching(/^[\da-f-]{36}(-\d+)?$/),
  originalTimestamp: expect.stringMatching(/^\d{4}-.*Z$/),
};

test('an exposure names its run, allocation and unit, and no other attribute', async () => {
  server().config = configOf(experiment({ unit: 'accountId' }));
  const client = await server().connect();
  client.decide('checkout', { accountId: 74606, userId: 7, anonymousId: 'a1', email: 'a@b.c' });
  await client.flush();
  expect(server().stored).toEqual([
    {
      ...envelope,
      event: 'Experiment Viewed',
      userId: '7',
      anonymousId: 'a1',
      properties: {
        experiment_id: 'checkout',
        variation_id: 'control',
        run: 2,
        allocation: 1,
        unit_id: '74606',
      },
    },
  ]);
});

test('exposures arrive whole, whatever their text holds', async () => {
  server().config = configOf(experiment({ dimensions: ['plan', 'seats', 'trial'] }));
  const client = await server().connect({ batchSize: 70 });
  const text = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.string({ minLength: 1 }));
  const number = fc.oneof(fc.integer(), fc.nat(1_001), fc.constantFrom(0.5, 2 ** 32 - 1, 2 ** 32, 1e21));
  const fields = {
    userId: text,
    anonymousId: text,
    userAgent: text,
    plan: text,
    seats: number,
    trial: fc.boolean(),
  };
  const contexts = fc
    .sample(fc.record(fields, { requiredKeys: ['userId'] }), { seed: 4, numRuns: 500 })
    .map((context, at) => ({ ...context, userId: `${at} ${context.userId}` }));
  const before = new Date().toISOString();
  const answers = contexts.map((context) => client.decide('checkout', context));
  const after = new Date().toISOString();
  await client.flush();

  expect(server().stored).toMatchObject(
    contexts.map(({ userId, anonymousId, userAgent }, at) => ({
      userId,
      anonymousId,
      context: userAgent && { userAgent },
      properties: { unit_id: userId, attributes: answers[at].exposures[0].attributes },
    })),
  );
  expect(server().stored.filter(({ properties }) => properties.attributes).length).toBeGreaterThan(250);
  expect(new Set(server().stored.map(({ messageId }) => messageId)).size).toBe(500);
  expect(server().stored.every(({ originalTimestamp: time }) => before <= time && time <= after)).toBe(true);
});

test('an exposure that cannot be written costs no other, and never throws', async () => {
  const client = await server().connect();
  client.decide('checkout', inControl);
  client.decide('checkout', { userId: 'x'.repeat(40_000) });
  client.decide('checkout', { userId: 'u1', anonymousId: '東'.repeat(11_000) });
  client.decide(
    'checkout',
    Object.defineProperty({ userId: 'u2' }, 'userAgent', { get: () => JSON.parse('{') }),
  );
  for (const answer of [undefined, {}, { exposures: [null] }]) client.expose(answer);
  client.decide('checkout', { ...inBold, userAgent: 'x'.repeat(40_000) });
  await client.flush();
  expect(exposures()).toEqual(['74606 control 2', `${inBold.userId} bold 2`]);
  expect(client.status().rejected).toBe(6);
});

test('the dedupe mistakes no unit for another, and forgets none within its size', async () => {
  const client = await server().connect({ dedupeSize: 50_000 });
  for (let read = 0; read < 100_000; read++) client.decide('checkout', { userId: read % 50_000 });
  expect(client.status().queued).toBe(50_000);
  server().outage = { status: 400 };
  await client.close();
});

test('S6: a unit is exposed once, and again in a new run or variant', async () => {
  const client = await server().connect({ pollIntervalMs: 5 });
  for (let read = 0; read < 50; read++) client.decide('checkout', inControl);
  client.decide('checkout', inBold);

  server().config = configOf(experiment({ version: 4, run: 3 }));
  await until(() => client.decide('checkout', inControl).version === 4);
  const allocations = [{ id: 1, from: 0, to: 10_000, boundaries: [0, 10_000] }];
  server().config = configOf(experiment({ version: 5, run: 3, allocations }));
  await until(() => client.decide('checkout', inControl).version === 5);

  await client.flush();
  expect(exposures()).toEqual([
    '74606 control 2',
    `${inBold.userId} bold 2`,
    '74606 control 3',
    '74606 bold 3',
  ]);
});

test('S7: the dedupe forgets idle units and remembers active ones', async () => {
  const client = await server().connect({ dedupeSize: 10 });
  client.decide('checkout', inBold);
  for (let userId = 0; userId < 50; userId++) {
    client.decide('checkout', { userId });
    client.decide('checkout', inControl);
  }
  client.decide('checkout', inBold);
  await client.flush();
  const times = ({ userId }) => exposures().filter((exposure) => exposure.startsWith(`${userId} `)).length;
  expect([times(inBold), times(inControl)]).toEqual([2, 1]);
});

test('an exposure that was dropped is logged when the unit is next seen', async () => {
  const client = await server().connect({ maxQueueBytes: 80 });
  server().faults.batch.push({ status: 400 });
  for (const context of [inControl, inBold]) client.decide('checkout', context);
  await expect(client.flush()).rejects.toMatchObject({ code: 'EVENTS_DROPPED', events: 2 });

  for (const context of [inControl, inBold]) {
    client.decide('checkout', context);
    await client.flush();
  }
  expect(server().stored).toHaveLength(2);
});

test('an event carries its arguments as they were at the call', async () => {
  const client = await server().connect();
  const context = { userId: 42, accountId: 2n ** 60n };
  const properties = { cents: 4200n, items: ['hat'] };
  client.track('purchase', context, properties);
  context.userId = 43;
  properties.items.push('scarf');
  await client.flush();
  expect(server().stored).toEqual([
    {
      ...envelope,
      event: 'purchase',
      userId: '42',
      properties: { cents: 4200, items: ['hat'] },
      context: { traits: { accountId: '1152921504606846976' } },
    },
  ]);
});

test('an event that cannot be sent is reported, and the others go on', async () => {
  const client = await server().connect();
  const circular = { self: {} };
  circular.self = circular;
  client.track('loop', inBold, circular);
  client.track('large', inBold, { note: '東'.repeat(11_000) });
  client.track('nobody', null);
  client.track(undefined, inBold);
  client.track('fine', inBold, { note: '東'.repeat(10_000) });
  await client.flush();

  expect(server().stored.map(({ event }) => event)).toEqual(['fine']);
  expect(server().errors.map(({ message }) => message)).toEqual(
    [/"loop".*circular/, /"large".*32 KB/, /"nobody".*context/, /without a name/].map(expect.stringMatching),
  );
  expect(client.status()).toMatchObject({ rejected: 4, dropped: 0, queued: 0 });
});

test("an id's signature is not sent with an event", async () => {
  const client = await server().connect();
  client.track('purchase', { userId: 'u1', userIdSignature: 'secret', plan: 'pro' });
  await client.flush();
  expect(server().stored).toMatchObject([{ context: { traits: { plan: 'pro' } } }]);
  expect(server().batches.join()).not.toContain('secret');
});

test('exposing what is no answer says so', async () => {
  const client = await server().connect();
  client.expose(Promise.resolve() as never);
  expect(server().errors).toMatchObject([{ message: expect.stringContaining('expose needs an answer') }]);
});
