import { until, useMockServer } from '../../test/mock-server.js';

const server = useMockServer();
const numbers = (length) => Array.from({ length }, (_, number) => number);
const storedNumbers = () => server().stored.map(({ properties }) => properties.number);

function trackMany(client, count, properties = {}) {
  numbers(count).forEach((number) => client.track('click', { userId: 'u1' }, { number, ...properties }));
}

test('events are sent without a flush', async () => {
  trackMany(await server().connect({ flushIntervalMs: 5 }), 3);
  await until(() => server().stored.length === 3);
  expect(JSON.parse(server().batches[0])).toEqual({ batch: server().stored, sentAt: expect.any(String) });
});

test('S8: flush waits for the batch in flight and those behind it, and the client can be used again', async () => {
  const client = await server().connect({ batchSize: 20, flushIntervalMs: 600_000 });
  trackMany(client, 45);
  await Promise.race([client.flush(), client.flush()]);
  expect(storedNumbers()).toEqual(numbers(45));

  trackMany(client, 1);
  await client.flush();
  expect(server().batches.map((body) => JSON.parse(body).batch.length)).toEqual([20, 20, 5, 1]);
});

test('flush does not wait for events tracked after it', async () => {
  const client = await server().connect({ batchSize: 1, flushTimeoutMs: 1_000 });
  server().faults.batch.push(undefined, 'hang');
  trackMany(client, 1);
  const flushed = client.flush();
  trackMany(client, 1);
  await flushed;
  expect(client.status().queued).toBe(1);
  await until(() => server().batches.length === 2);
});

test('no batch is over 500 KB, counted in bytes', async () => {
  const client = await server().connect();
  trackMany(client, 40, { note: '東'.repeat(10_000) });
  await client.flush();
  expect(storedNumbers()).toEqual(numbers(40));
  expect(Math.max(...server().batches.map((body) => Buffer.byteLength(body)))).toBeLessThanOrEqual(500_000);
});

test.each([
  { status: 503 },
  { status: 429 },
  { status: 408 },
  { status: 404 },
  { status: 301 },
  { status: 200 },
  'reset',
  'hang',
])('I2: after %j the same messages are sent again', async (fault) => {
  const client = await server().connect({ requestTimeoutMs: 500 });
  // The first reset may be taken for an idle connection's end.
  server().faults.batch.push(...(fault === 'reset' ? [fault, fault] : [fault]));
  trackMany(client, 3);
  await client.flush();
  expect(storedNumbers()).toEqual(numbers(3));
  expect(server().stored).toEqual(JSON.parse(server().batches[0]).batch);
  expect(server().errors[0]).toMatchObject({ code: 'DELIVERY_FAILED', events: 3 });
});

test('S8: a flush that times out says so, and the events arrive later unaided', async () => {
  const client = await server().connect({ flushTimeoutMs: 50 });
  server().outage = { status: 503 };
  trackMany(client, 3);
  await expect(client.flush()).rejects.toMatchObject({ code: 'DELIVERY_FAILED', events: 3 });
  server().outage = undefined;
  await until(() => client.status().queued === 0);
  expect(storedNumbers()).toEqual(numbers(3));
});

test('a refused batch is not retried, and the next flush reports it once', async () => {
  const client = await server().connect({ batchSize: 2 });
  server().faults.batch.push({ status: 401, body: { detail: 'The key was revoked.' } });
  trackMany(client, 4);
  await until(() => client.status().queued === 0);
  await expect(client.flush()).rejects.toThrow(/Dropped 2 events.*401/);
  await client.flush();
  expect(storedNumbers()).toEqual([2, 3]);
});

test("the server's rejections reach onError with the event's name", async () => {
  const client = await server().connect();
  const body = { success: true, accepted: 1, rejected: [{ index: 1, reason: 'too old' }] };
  server().faults.batch.push({ status: 200, body });
  for (const event of ['first', 'second']) client.track(event, { userId: 'u1' });
  await client.flush();
  expect(server().errors).toMatchObject([
    { code: 'EVENTS_REJECTED', message: 'The event "second" was rejected: too old' },
  ]);
});

test('S7: a full queue keeps the oldest events and reports the rest in one error', async () => {
  const client = await server().connect({ maxQueueBytes: 10_000 });
  trackMany(client, 1_000);
  const { queued, dropped } = client.status();
  expect(queued + dropped).toBe(1_000);
  await expect(client.flush()).rejects.toMatchObject({ code: 'EVENTS_DROPPED', events: dropped });
  expect(server().errors).toMatchObject([{ code: 'EVENTS_DROPPED', events: dropped }]);
  expect(storedNumbers()).toEqual(numbers(queued));
  expect(JSON.stringify(server().stored).length).toBeLessThanOrEqual(10_001);
});

test('close sends what is queued, and counts what comes after it as dropped', async () => {
  const client = await server().connect();
  trackMany(client, 3);
  await client.close();
  trackMany(client, 1);
  expect(storedNumbers()).toEqual(numbers(3));
  await expect(client.flush()).rejects.toThrow('the client is closed');
});

test('close reports what it could not deliver', async () => {
  const client = await server().connect({ flushTimeoutMs: 50 });
  server().outage = 'hang';
  trackMany(client, 3);
  await client.close();
  expect(server().errors).toMatchObject([{ code: 'EVENTS_DROPPED', events: 3 }]);
  expect(client.status()).toMatchObject({ queued: 0, dropped: 3 });
});
