import { startServer } from '../support/server.js';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.remove());

const owner = { name: 'Owner', email: 'Owner@Example.com', password: 'a long enough password' };
const open = (method, path, body?, headers?) =>
  server.request(method, `/api/v1${path}`, undefined, body, headers);
const cookieOf = (reply) => ({ cookie: reply.headers.get('set-cookie').split(';')[0] });

test("the owner's link works once, and then the owner signs in and out", async () => {
  const token = new URL(server.setupUrl).hash.slice(1);
  expect((await open('GET', '/session')).body).toEqual({ hasOwner: false, actor: null });
  expect((await open('POST', '/setup', { ...owner, token: 'guess' })).status).toBe(403);

  const attempts = await Promise.all([1, 2].map(() => open('POST', '/setup', { ...owner, token })));
  expect(attempts.map(({ status }) => status).sort()).toEqual([204, 403]);
  expect((await open('POST', '/setup', { ...owner, token })).body.code).toBe('setup-link-invalid');

  const credentials = { email: 'owner@example.com', password: owner.password };
  expect((await open('POST', '/session', { ...credentials, password: 'wrong' })).status).toBe(401);
  expect((await open('POST', '/session', { ...credentials, email: 'other@example.com' })).status).toBe(401);
  const signedIn = await open('POST', '/session', credentials);
  expect(signedIn.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
  const session = cookieOf(signedIn);
  expect((await open('GET', '/session', undefined, session)).body.actor.name).toBe('owner@example.com');

  for (const elsewhere of [{ origin: 'http://127.0.0.1:1' }, { 'sec-fetch-site': 'same-site' }]) {
    expect((await open('POST', '/tokens', { name: 'x' }, { ...session, ...elsewhere })).body.code).toBe(
      'cross-origin',
    );
  }
  expect((await open('POST', '/tokens', { name: 'x' }, { ...session, origin: server.url })).status).toBe(201);

  await open('DELETE', '/session', undefined, session);
  expect((await open('GET', '/projects', undefined, session)).status).toBe(401);
});

test('every management route but setup and sign-in refuses no credential, a server key and a client key', async () => {
  const { serverKey, clientKey } = await server.project();
  const { paths } = (await server.request('GET', '/api/docs-json')).body;
  const answered = new Set();
  for (const [path, operations] of Object.entries(paths)) {
    for (const method of Object.keys(operations).map((name) => name.toUpperCase())) {
      for (const bearer of [undefined, serverKey, clientKey]) {
        const { status } = await server.request(method, path.replace(/{\w+}/g, 'default'), bearer);
        if (status !== 401) answered.add(path);
      }
    }
  }
  expect([...answered].sort()).toEqual(['/api/v1/session', '/api/v1/setup']);
  expect(Object.keys(paths).length).toBeGreaterThan(8);
});

test('an API token works until it is revoked, and its secret is shown only once', async () => {
  const { id, token } = await server.ok('POST', '/tokens', { name: 'deploy' });
  expect((await server.request('GET', '/api/v1/projects', token)).status).toBe(200);
  const shown = JSON.stringify([await server.ok('GET', '/tokens'), await server.ok('GET', '/audit')]);
  expect(shown).toContain('deploy');
  expect(shown).not.toContain(token);

  await server.ok('DELETE', `/tokens/${id}`);
  expect((await server.request('GET', '/api/v1/projects', token)).status).toBe(401);
});

test('a first start creates the default project with a production environment', async () => {
  const [first] = await server.ok('GET', '/projects');
  expect(first).toEqual({
    key: 'default',
    name: 'Default',
    timeZone: 'UTC',
    simulated: false,
    environments: ['production'],
  });
});

test('a project is renamed, gains an environment and is deleted, each with an audit entry', async () => {
  const { key, path } = await server.project();
  await server.ok('PATCH', path, { name: 'Shop', timeZone: 'asia/tokyo' });
  expect(await server.ok('POST', `${path}/environments`, { key: 'staging' })).toMatchObject({
    name: 'Shop',
    timeZone: 'Asia/Tokyo',
    environments: ['production', 'staging'],
  });
  await server.ok('DELETE', path);

  expect((await server.api('GET', `${path}/environments/production/keys`)).body.code).toBe(
    'project-not-found',
  );
  const entries = await server.ok('GET', `/audit?project=${key}`);
  expect(entries.slice(0, 3)).toMatchObject([
    { action: 'project.deleted', actor: 'LIFTGATE_ADMIN_TOKEN' },
    { action: 'environment.created', subject: 'staging' },
    { action: 'project.updated', before: { timeZone: 'UTC' }, after: { timeZone: 'Asia/Tokyo' } },
  ]);
});

test('errors are problems with a stable code and the place of each fault', async () => {
  const invalid = await server.api('POST', '/projects', {
    key: 'no spaces',
    timeZone: 'Mars/Olympus',
    name: 'a\0',
  });
  expect(invalid.headers.get('content-type')).toContain('application/problem+json');
  expect(invalid.body).toMatchObject({ status: 400, code: 'invalid-input' });
  expect(invalid.body.faults.map(({ path }) => path).sort()).toEqual(['key', 'name', 'timeZone']);

  expect((await server.api('POST', '/projects', { key: 'default' })).body).toMatchObject({
    status: 409,
    code: 'key-taken',
  });
  expect((await server.api('GET', '/nothing')).body).toMatchObject({ status: 404, code: 'not-found' });
  expect((await server.api('GET', '/projects/default/environments/prod/keys')).body.detail).toContain(
    'production',
  );

  const headers = { authorization: `Bearer ${server.token}`, 'content-type': 'application/json' };
  const broken = await fetch(`${server.url}/api/v1/projects`, { method: 'POST', headers, body: '{' });
  expect(await broken.json()).toMatchObject({ status: 400, code: 'bad-request' });
});
