import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { decisionsOf } from '../support/decisions.js';
import { startServer, type TestProject, type TestServer } from '../support/server.js';

let server: TestServer;
let project: TestProject;
let use: ReturnType<typeof decisionsOf>;

beforeEach(async () => {
  server = await startServer();
  project = await server.project();
  use = decisionsOf(server, project);
  await use.ok('POST', 'segments', { key: 'staff', uploaded: true });
  await use.ok('PUT', 'segments/staff/ids/u2');
  await use.publish(
    'offer',
    'if segment("staff") then "free" else if profile.score > 700 then "gold" else "basic"',
  );
  await use.identify('u1', { score: 720 });
});
afterEach(() => server.remove());

const readiness = async () => (await server.request('GET', '/readyz')).body.status;
const offerOf = async (userId: string) => (await use.decide('offer', { userId })).value;
const statusWith = async (key: string) => (await server.request('GET', '/v1/config', key)).status;

async function recovery() {
  server.postgres!.start();
  for (let tries = 0; tries < 100 && (await readiness()) !== 'ok'; tries++) await sleep(100);
  expect(await readiness()).toBe('ok');
}

async function restartWithoutDatabase() {
  await server.stop('SIGKILL');
  server.postgres!.crash();
  await server.start();
}

async function sql(text: string) {
  const client = new pg.Client(server.postgres!.url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

async function expectServingAlone() {
  expect((await use.api('GET', 'decisions')).body).toMatchObject({
    status: 503,
    code: 'database-unavailable',
  });
  expect(await server.request('GET', '/readyz')).toMatchObject({ status: 200, body: { status: 'degraded' } });
  expect([await offerOf('u1'), await offerOf('u2'), await offerOf('u3')]).toEqual(['gold', 'free', 'basic']);
  expect((await use.identify('u3', { score: 800 })).body).toMatchObject({ accepted: 1 });
  expect(await offerOf('u3')).toBe('gold');
}

test('decisions, profiles and events go on while the database is stopped', async () => {
  server.postgres!.crash();
  await expectServingAlone();
  await recovery();
  await use.publish('banner', 'true');
  expect((await use.decide('banner')).value).toBe(true);
});

test('after a restart without the database it serves the saved copy, then catches up by itself', async () => {
  const config = await server.request('GET', '/v1/config', project.serverKey);
  await server.stop();
  // The tables as they were one migration ago, and a change that the saved copy lacks.
  await sql(
    `DROP TABLE demo_seedings; DELETE FROM migrations WHERE name LIKE 'Demo%'; DELETE FROM keys WHERE kind = 'client'`,
  );
  await restartWithoutDatabase();

  expect(server.log).toContain('Serving from the saved copy');
  expect(statSync(join(server.folder, 'saved')).mode & 0o077).toBe(0);
  const saved = await server.request('GET', '/v1/config', project.serverKey);
  expect([saved.body, saved.headers.get('etag')]).toEqual([config.body, config.headers.get('etag')]);
  expect(await statusWith(project.clientKey)).toBe(403);
  await expectServingAlone();

  await recovery();
  expect((await sql('SELECT FROM demo_seedings')).rowCount).toBe(0);
  expect(await statusWith(project.clientKey)).toBe(401);
  expect((await use.ok('GET', 'events/recent')).accepted).toHaveLength(2);
  await use.publish('banner', 'true');
  await restartWithoutDatabase();
  expect((await use.decide('banner')).value).toBe(true);
  expect(await server.stop()).toBe(0);
});

test('neither a revoked key nor one of a deleted project comes back from the saved copy', async () => {
  const other = await server.project();
  const revoked = await use.ok('POST', 'keys', { kind: 'server' });
  // The database fails between each commit and the reloading of keys.
  await sql(`ALTER TABLE outbox RENAME TO stuck; CREATE VIEW outbox AS SELECT * FROM stuck WHERE false`);
  await use.ok('DELETE', `keys/${revoked.id}`);
  await server.ok('DELETE', other.path);
  await restartWithoutDatabase();
  expect(await Promise.all([revoked.key, other.serverKey, project.serverKey].map(statusWith))).toEqual([
    401, 401, 200,
  ]);
});

test('the copy of one database is not served for another', async () => {
  await server.stop();
  const variables = { DATABASE_URL: server.postgres!.url.replace(/postgres$/, 'another') };
  await expect(server.start({ variables })).rejects.toThrow('Cannot open the database at DATABASE_URL');
});
