import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { OFREPProvider } from '@openfeature/ofrep-provider';
import { OpenFeature } from '@openfeature/server-sdk';
import { decisionsOf } from '../support/decisions.js';
import { startServer } from '../support/server.js';

let server, project, ok, post, publish, identify;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.remove());
beforeEach(async () => {
  project = await server.project();
  ({ ok, post, publish, identify } = decisionsOf(server, project));
});

describe('OFREP', () => {
  afterAll(() => OpenFeature.close());

  async function stockClient(headers) {
    await OpenFeature.setProviderAndWait(new OFREPProvider({ baseUrl: server.url, headers }));
    return OpenFeature.getClient();
  }

  const units = async () => {
    const { variants } = JSON.parse((await project.cli('results', 'copy', '--json')).stdout);
    return variants[0].units + variants[1].units;
  };

  test('the stock provider gets every type, with targetingKey as the user', async () => {
    await publish('beta', 'userId in ["u1"]');
    await publish('limit', 'if profile.score > 700 then profile.score * 10 else 0');
    await publish('theme', '{ colour: colour, sizes: [1, 2] }');
    await publish('tier', 'if plan == "pro" then "gold" else "basic"');
    await identify('u1', { score: 720 });
    const client = await stockClient([['Authorization', `Bearer ${project.serverKey}`]]);
    const context = { targetingKey: 'u1', colour: 'red' };

    expect(await client.getBooleanValue('beta', false, context)).toBe(true);
    expect(await client.getNumberDetails('limit', -1, context)).toMatchObject({
      value: 7200,
      reason: 'TARGETING_MATCH',
      flagMetadata: { version: 1 },
    });
    expect(await client.getObjectValue('theme', {}, context)).toEqual({ colour: 'red', sizes: [1, 2] });
    expect(await client.getStringDetails('tier', 'x', context)).toMatchObject({
      value: 'basic',
      reason: 'UNKNOWN',
      flagMetadata: { reason: 'DEFAULT' },
    });
  });

  test("errors and the off switch give the caller's default", async () => {
    await publish('strict', 'age > 17', { required: ['age'] });
    await publish('killed', '"on"');
    await ok('PUT', 'decisions/killed/switch', { enabled: false });
    const client = await stockClient([['X-API-Key', project.serverKey]]);

    expect(await client.getBooleanDetails('absent', true)).toMatchObject({
      value: true,
      errorCode: 'FLAG_NOT_FOUND',
    });
    expect(await client.getBooleanDetails('strict', true)).toMatchObject({
      value: true,
      errorCode: 'INVALID_CONTEXT',
    });
    expect(await client.getStringDetails('strict', 'x', { age: 20 })).toMatchObject({
      value: 'x',
      errorCode: 'TYPE_MISMATCH',
    });
    expect(await client.getStringValue('killed', 'mine')).toBe('mine');
    expect(await client.getObjectValue('killed', { mine: true })).toEqual({ mine: true });
    expect(await post('/ofrep/v1/evaluate/flags/strict', { context: [] })).toMatchObject({
      status: 400,
      body: { key: 'strict', errorCode: 'INVALID_CONTEXT' },
    });
    expect((await post('/ofrep/v1/evaluate/flags', {}, 'wrong')).status).toBe(401);
  });

  test('the single route logs an exposure, and the bulk route does not', async () => {
    await server.ok('POST', `${project.path}/metrics`, {
      key: 'bought',
      kind: 'conversion',
      event: 'purchase',
    });
    await ok('POST', 'experiments', {
      key: 'copy',
      status: 'running',
      goals: ['bought'],
      variants: [{ key: 'a' }, { key: 'b' }],
    });
    const [flag] = (await post('/ofrep/v1/evaluate/flags', { context: { targetingKey: 'u1' } })).body.flags;
    expect(await units()).toBe(0);
    const client = await stockClient([['X-API-Key', project.serverKey]]);
    expect(await client.getStringDetails('copy', '', { targetingKey: 'u1' })).toMatchObject({
      variant: flag.variant,
      reason: 'SPLIT',
    });
    expect(await units()).toBe(1);
  });

  test("S4: the bulk route's ETag covers the answers", async () => {
    await publish('seats', 'if plan == "pro" then 10 else if profile.bonus then 2 else 1');
    const ask = (plan, etag?) =>
      post(
        '/ofrep/v1/evaluate/flags',
        { context: { targetingKey: 'u1', plan } },
        undefined,
        etag && { 'if-none-match': etag },
      );
    const etag = (await ask('free')).headers.get('etag');
    expect(await ask('free', etag)).toMatchObject({ status: 304, body: undefined });
    expect(await ask('pro', etag)).toMatchObject({
      status: 200,
      body: { flags: [{ key: 'seats', value: 10 }] },
    });
    await identify('u1', { bonus: true });
    expect(await ask('free', etag)).toMatchObject({ status: 200, body: { flags: [{ value: 2 }] } });
  });
});

describe('/v1/stream', () => {
  async function follow(key, headers = {}) {
    const response = await fetch(`${server.url}/v1/stream`, {
      headers: { authorization: `Bearer ${key}`, ...headers },
    });
    expect(response.headers.get('content-type')).toBe('text/event-stream');
    const lines = createInterface(Readable.fromWeb(response.body))[Symbol.asyncIterator]();
    return async () => {
      const fields = {};
      for (let line = await lines.next(); line.value !== ''; line = await lines.next()) {
        if (line.done) return 'ended';
        const [, name, value] = /^(\w+): (.*)$/s.exec(line.value);
        fields[name] = name === 'data' ? JSON.parse(value) : value;
      }
      return fields;
    };
  }

  test('sends the configuration at once and after each change, never a draft', async () => {
    await publish('text', '"two\\nlines"');
    const next = await follow(project.serverKey);
    const config = await server.request('GET', '/v1/config', project.serverKey);
    expect(await next()).toEqual({ event: 'config', id: config.headers.get('etag'), data: config.body });

    await ok('POST', 'decisions/text/drafts', { rules: '"draft"' });
    await decisionsOf(server, await server.project()).publish('elsewhere', 'true');
    await ok('PUT', 'decisions/text/switch', { enabled: false });
    const { id, data } = await next();
    expect(data.decisions).toMatchObject([{ key: 'text', rules: null }]);
    expect((await (await follow(project.serverKey, { 'last-event-id': id }))()).event).toBe('heartbeat');
  });

  test('ends for a revoked key before it can get a change, and when the server stops', async () => {
    const { id, key } = await ok('POST', 'keys', { kind: 'server' });
    const [revoked, kept] = [await follow(key), await follow(project.serverKey)];
    await revoked();
    await kept();
    await ok('DELETE', `keys/${id}`);
    await publish('secret', 'true');
    expect(await revoked()).toBe('ended');
    expect((await kept()).event).toBe('config');
    expect(await server.stop()).toBe(0);
    expect(await kept()).toBe('ended');
  });
});
