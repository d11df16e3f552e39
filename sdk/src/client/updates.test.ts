import { configOf, experiment } from '../../test/configs.js';
import { createClient } from '../index.js';
import { eventReader } from './event-stream.js';

const access = { url: 'http://127.0.0.1:4400', key: 'secret', onError() {} };
const never = () => new Promise(() => {});

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A server in memory, whose stream says only what the test tells it to. */
function imitation() {
  const server = { status: 200, polls: [], streams: [], say: undefined };
  const fetch = async (url) => {
    const isStream = url.endsWith('/v1/stream');
    server[isStream ? 'streams' : 'polls'].push(Date.now());
    if (server.status !== 200) return new Response('', { status: server.status });
    if (!isStream) return Response.json(configOf(experiment()), { headers: { etag: '"1"' } });
    const start = (controller) => {
      server.say = (text) => controller.enqueue(new TextEncoder().encode(text));
      server.say('event: heartbeat\ndata: {}\n\n');
    };
    return new Response(new ReadableStream({ start }));
  };
  return Object.assign(server, {
    connect: (more?) => createClient({ ...access, fetch, stream: true, ...more }),
  });
}

test('S3: heartbeats keep a stream, and after silence the retries back off with jitter and never end', async () => {
  const server = imitation();
  const client = await server.connect();
  for (let beat = 0; beat < 10; beat++) {
    await jest.advanceTimersByTimeAsync(15_000);
    server.say('event: heartbeat\ndata: {}\n\n');
  }
  server.status = 502;
  await jest.advanceTimersByTimeAsync(34_000);
  expect([server.polls.length, server.streams.length]).toEqual([1, 1]);

  await jest.advanceTimersByTimeAsync(600_000);
  for (const times of [server.polls, server.streams]) {
    const pauses = times.slice(2).map((time, at) => time - times[at + 1]);
    expect(pauses[0]).toBeLessThanOrEqual(400);
    const late = pauses.slice(9);
    expect(late.every((pause) => pause >= 15_000 && pause <= 30_000)).toBe(true);
    expect(new Set(late).size).toBeGreaterThan(10);
  }
  server.status = 200;
  await jest.advanceTimersByTimeAsync(31_000);
  expect(client.status()).toMatchObject({ streaming: true, stale: false });
  await client.close();
  expect(jest.getTimerCount()).toBe(0);
});

test('a streamed configuration that cannot be read leaves the last one in use', async () => {
  const server = imitation();
  const client = await server.connect();
  await jest.advanceTimersByTimeAsync(10);
  server.say('event: config\nid: "2"\ndata: {"format":2}\n\n');
  await jest.advanceTimersByTimeAsync(10);
  expect(client.status().streaming).toBe(false);
  expect(client.peek('checkout', { userId: 'u1' }).reason).toBe('SPLIT');
  await client.close();
});

test('S2: a store and a fetch that never settle hold up neither the start nor the close', async () => {
  const configStore = { load: never, save: never };
  const started = createClient({ ...access, fetch: never, configStore });
  await jest.advanceTimersByTimeAsync(3_001);
  const client = await started;
  client.track('click', { userId: 'u1' });
  const closed = Promise.all([client.close(), (await imitation().connect({ configStore })).close()]);
  await jest.advanceTimersByTimeAsync(10_000);
  await closed;
  expect([client.status().dropped, jest.getTimerCount()]).toEqual([1, 0]);
});

test('events are read wherever the text is cut', () => {
  const text =
    ': note\n\nevent: config\r\nid: "1"\r\ndata: {\r\ndata:}\r\n\r\nretry: 5\nevent:heartbeat\ndata: {}\n\ndata: x';
  for (let size = 1; size <= text.length; size++) {
    const events = [];
    const read = eventReader((event) => events.push(event));
    for (let at = 0; at < text.length; at += size) read(text.slice(at, at + size));
    expect(events).toEqual([
      { event: 'config', id: '"1"', data: '{\n}\n' },
      { event: 'heartbeat', id: null, data: '{}\n' },
    ]);
  }
});
