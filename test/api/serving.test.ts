import { readFileSync } from 'node:fs';
import { liftgate } from '../support/cli.js';
import { evenVariants } from '../support/experiments.js';
import { freePort } from '../support/free-port.js';
import { startServer } from '../support/server.js';

let server, project;
const create = (definition) =>
  server.ok('POST', `${project.environment}/experiments`, {
    status: 'running',
    variants: evenVariants,
    ...definition,
  });
const decide = (key, body, bearer = project.serverKey) =>
  server.request('POST', `/v1/decide/${key}`, bearer, body);

beforeAll(async () => {
  server = await startServer();
  project = await server.project();
  await create({ key: 'private', forced: [{ unit: 'tester@example.com', variant: 'bold' }] });
  await create({ key: 'shared', public: true });
});
afterAll(() => server.remove());

test('answers over HTTP follow the independent bucketing vectors', async () => {
  const vectors = JSON.parse(readFileSync('test/fixtures/bucketing.json', 'utf8'));
  const salts = [...new Set(vectors.map(({ salt }) => salt))];
  for (const [at, salt] of salts.entries()) await create({ key: `vector-${at}`, salt, traffic: 60 });
  for (const { id, salt, draw1, draw2 } of vectors) {
    const { body } = await decide(`vector-${salts.indexOf(salt)}`, { context: { userId: id }, log: false });
    expect(body.variant).toBe(draw1 >= 6000 ? null : draw2 < 5000 ? 'control' : 'bold');
  }
});

test('A1: 42 and "42" are one unit', async () => {
  const [number, text] = await Promise.all(
    [42, '42'].map((userId) => decide('private', { context: { userId } })),
  );
  expect(number.body).toEqual(text.body);
  expect(number.body.exposures).toMatchObject([{ unit: '42' }]);
});

test('A2: an absent, null or empty id gets the control and no exposure, and 0 is enrolled', async () => {
  for (const context of [{}, { userId: null }, { userId: '' }]) {
    const missing = { value: 'control', variant: null, code: 'TARGETING_KEY_MISSING', exposures: [] };
    expect((await decide('private', { context })).body).toMatchObject(missing);
  }
  expect((await decide('private', { context: { userId: 0 } })).body).toMatchObject({ reason: 'SPLIT' });
});

test('one decision logs its exposure unless log is false, and many decisions log none', async () => {
  await create({ key: 'logged' });
  await decide('logged', { context: { userId: 'seen' } });
  await decide('logged', { context: { userId: 'unlogged' }, log: false });
  await server.request('POST', '/v1/decide', project.serverKey, { context: { userId: 'prefetched' } });
  const { variants } = await server.ok('GET', `${project.environment}/experiments/logged/results`);
  expect(variants[0].units + variants[1].units).toBe(1);
});

test('an unknown key answers the fallback', async () => {
  expect(await decide('missing', { context: {}, fallback: 'Buy' })).toMatchObject({
    status: 200,
    body: { value: 'Buy', variant: null, reason: 'ERROR', code: 'FLAG_NOT_FOUND' },
  });
});

test('a client key sees only public experiments and never the configuration', async () => {
  const context = { userId: 'u1' };
  const { clientKey } = project;
  expect((await decide('private', { context }, clientKey)).body).toEqual(
    (await decide('missing', { context })).body,
  );
  expect(
    Object.keys((await server.request('POST', '/v1/decide', clientKey, { context })).body.answers),
  ).toEqual(['shared']);
  const asked = await server.request('POST', '/v1/decide', clientKey, {
    context,
    keys: ['private', 'shared'],
  });
  expect(asked.body.answers).toMatchObject({ private: { reason: 'ERROR' }, shared: { reason: 'SPLIT' } });
  expect((await server.request('GET', '/v1/config', clientKey)).status).toBe(403);
});

test('a key reaches only its own environment, and an API token is not a key', async () => {
  const other = await server.project();
  expect((await decide('shared', { context: {} }, other.serverKey)).body.code).toBe('FLAG_NOT_FOUND');
  for (const bearer of ['', server.token]) {
    expect((await decide('shared', { context: {} }, bearer)).status).toBe(401);
    expect((await server.request('GET', '/v1/config', bearer)).status).toBe(401);
  }
});

test('the configuration answers 304 until it changes', async () => {
  const fetchConfig = (headers?) =>
    server.request('GET', '/v1/config', project.serverKey, undefined, headers);
  const unchanged = { 'if-none-match': (await fetchConfig()).headers.get('etag') };
  expect((await fetchConfig(unchanged)).status).toBe(304);
  await server.ok('PATCH', `${project.environment}/experiments/private`, { name: 'Renamed' });
  expect((await fetchConfig(unchanged)).status).toBe(200);
});

test.each([
  ['{', 400, 'json-invalid'],
  ['{"userId":"u1"}', 400, 'invalid-input'],
  ['{"context":[]}', 400, 'invalid-input'],
  [`{"context":{},"fallback":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 400, 'invalid-input'],
  [`{"context":{"a":"${'x'.repeat(2 ** 20)}"}}`, 413, 'payload-too-large'],
])('bad body %# gets a problem', async (body, status, code) => {
  const headers = { authorization: `Bearer ${project.serverKey}` };
  const response = await fetch(`${server.url}/v1/decide/shared`, { method: 'POST', headers, body });
  expect(await response.json()).toMatchObject({ status, code });
});

test('a page on another origin may ask for decisions', async () => {
  const headers = { origin: 'http://127.0.0.1:1', 'access-control-request-headers': 'authorization' };
  const preflight = await server.request('OPTIONS', '/v1/decide/shared', undefined, undefined, headers);
  expect(preflight.headers.get('access-control-allow-origin')).toBe('*');
  expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization');
});

test('a key from the command line works until it is revoked, also across a restart', async () => {
  const { id, key } = JSON.parse((await project.cli('keys', 'create', '--kind', 'server', '--json')).stdout);
  const before = await decide('shared', { context: { userId: 'u1' } }, key);
  await server.stop();
  await server.start();
  expect((await decide('shared', { context: { userId: 'u1' } }, key)).body).toEqual(before.body);
  expect((await project.cli('keys', 'list')).stdout).toContain(id);
  await project.cli('keys', 'revoke', id);
  expect((await decide('shared', { context: {} }, key)).status).toBe(401);
});

test('a command says what to set when it has no token or no server', async () => {
  expect(await liftgate(['export'], { LIFTGATE_URL: server.url })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('LIFTGATE_TOKEN'),
  });
  const away = { LIFTGATE_URL: `http://127.0.0.1:${await freePort()}`, LIFTGATE_TOKEN: 'x' };
  expect(await liftgate(['export'], away)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('LIFTGATE_URL'),
  });
});
