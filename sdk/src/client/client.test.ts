import { configOf, experiment, inBold } from '../../test/configs.js';
import { until, useMockServer } from '../../test/mock-server.js';
import { createClient } from '../index.js';

const server = useMockServer();
const stopped = configOf(experiment({ status: 'stopped', chosen: 'control' }));

test('the configuration is fetched with the key, revalidated, and replaced when it changes', async () => {
  const client = await server().connect({
    url: `${server().url}/liftgate/`,
    key: 'secret\n',
    pollIntervalMs: 5,
  });
  expect(client.decide('checkout', inBold, 'x').value).toBe('Buy now');
  expect(server().requests[0]).toMatchObject({
    path: '/liftgate/v1/config',
    headers: { authorization: 'Bearer secret' },
  });

  await until(() => server().notModified > 1);
  expect(client.decide('checkout', inBold, 'x').value).toBe('Buy now');
  server().config = stopped;
  await until(() => client.decide('checkout', inBold).reason === 'STATIC');
  expect(server().errors).toEqual([]);
});

test.each([
  ['hang', /no answer within 200 ms/],
  ['reset', /Serving fallbacks/],
  [{ status: 401 }, /check "key"/],
  [{ status: 403, body: { detail: 'Not a server key' } }, /Not a server key/],
  [{ status: 200 }, /check that "url"/],
  [{ status: 200, body: { format: 2 } }, /upgrade/],
])('S2: after a start with the outage %j, fallbacks are served until it ends', async (outage, message) => {
  server().outage = outage;
  const client = await server().connect({ startTimeoutMs: 200 });
  expect(client.decide('checkout', inBold, 'x')).toMatchObject({
    value: 'x',
    reason: 'ERROR',
    code: 'PROVIDER_NOT_READY',
  });
  expect(server().errors).toMatchObject([{ code: 'CONFIG_FAILED', message: expect.stringMatching(message) }]);

  server().outage = undefined;
  await until(() => client.status().ready);
  expect(client.decide('checkout', inBold, 'x').value).toBe('Buy now');
});

test('S1, S2: a saved configuration is served, marked stale, until the server answers', async () => {
  server().outage = { status: 502 };
  const variants = ['control', 'bold'].map((key) => ({ key, value: false }));
  const client = await server().connect({ config: configOf(experiment({ variants })) });
  expect(client.decide('checkout', inBold, true).value).toBe(false);
  expect(client.status()).toMatchObject({ ready: true, stale: true });

  server().outage = undefined;
  await until(() => !client.status().stale);
  expect(client.decide('checkout', inBold).value).toBe('Buy now');
});

test('S2: failed polls keep the last configuration', async () => {
  const client = await server().connect({ pollIntervalMs: 5 });
  server().faults.config.push({ status: 404 }, { status: 200, body: {} });
  await until(() => server().errors.length === 2);
  expect(client.decide('checkout', inBold, 'x').value).toBe('Buy now');
});

test('a closed client stops polling and still decides', async () => {
  const client = await server().connect({ pollIntervalMs: 1 });
  await client.close();
  server().config = stopped;
  await server().connect({ pollIntervalMs: 5 });
  await until(() => server().notModified > 5);
  expect(client.decide('checkout', inBold, 'x').value).toBe('Buy now');
});

test('an error handler that throws, rejects or calls the client harms nothing', async () => {
  const handlers = [
    () => JSON.parse('{'),
    () => Promise.reject(new Error('lost')),
    (client) => client.track('', {}),
  ];
  for (const handler of handlers) {
    const onError = jest.fn(() => handler(client));
    const client = await server().connect({ onError });
    client.track('', inBold);
    expect(onError).toHaveBeenCalledTimes(1);
  }
});

test('without a handler, repeated errors give one warning', async () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  const client = await server().connect({ onError: undefined });
  client.track('', inBold);
  client.track('', inBold);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('its name must be text')]]);
  warn.mockRestore();
});

test.each([
  { url: undefined },
  { url: 'liftgate:4400' },
  { key: undefined },
  { key: 'two words' },
  { batchSize: 0 },
  { batchSize: 10_001 },
  { config: '{}' },
  { configStore: 'config.json' },
  { stream: 'no' },
  { pollIntervalMs: Infinity },
])('the option %p is refused by name', async (option) => {
  const started = createClient({ url: server().url, key: 'secret', ...option });
  await expect(started).rejects.toThrow(`"${Object.keys(option)[0]}" must be`);
});

test('a request on a kept connection that the other side has dropped is made again at once', async () => {
  const client = await server().connect({ stream: false });
  await new Promise(setImmediate);
  server().config = stopped;
  server().faults.config.push('reset');
  await client.refresh();
  expect([client.decide('checkout', inBold).reason, server().errors]).toEqual(['STATIC', []]);
});
