import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { liftgate } from '../support/cli.js';
import { freePort } from '../support/free-port.js';
import { startServer } from '../support/server.js';

let server;
const spare = mkdtempSync(join(tmpdir(), 'liftgate-'));
beforeAll(async () => (server = await startServer({ variables: { LIFTGATE_LOG_LEVEL: 'debug' } })));
afterAll(async () => {
  await server.remove();
  rmSync(spare, { recursive: true });
});

test('it binds loopback, answers health checks and logs JSON lines', async () => {
  expect(new URL(server.url).hostname).toBe('127.0.0.1');
  for (const path of ['/healthz', '/readyz']) expect((await server.request('GET', path)).status).toBe(200);
  const lines = server.log.trim().split('\n');
  for (const line of lines)
    expect(JSON.parse(line)).toMatchObject({ level: expect.any(String), time: expect.any(String) });
});

test('a second server on the same folder stops with a message that says what to set', async () => {
  const second = await liftgate(['serve', '--port', '0', '--data', server.folder]);
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Another Liftgate server .* --data/),
  });
});

test('settings that cannot work stop the start, all named at once', async () => {
  const { code, stderr } = await liftgate(['serve', '--port', 'eighty', '--data', spare], {
    DATABASE_URL: 'mysql://x',
  });
  expect(code).toBe(1);
  expect(stderr).toContain('LIFTGATE_PORT');
  expect(stderr).toContain('DATABASE_URL');
});

test('an unreachable database stops the start without printing its password', async () => {
  const DATABASE_URL = `postgres://liftgate:hush-hush@127.0.0.1:${await freePort()}/liftgate`;
  const { code, stderr } = await liftgate(['serve', '--port', '0', '--data', spare], { DATABASE_URL });
  expect(code).toBe(1);
  expect(stderr).toContain('Cannot open the database at DATABASE_URL');
  expect(stderr).not.toContain('hush-hush');
});

test.each([
  ['SIGTERM', 0],
  ['SIGKILL', null],
])('after %s the folder opens again with every acknowledged change', async (signal, exitCode) => {
  const { environment } = await server.project();
  expect(await server.stop(signal)).toBe(exitCode);
  await server.start();
  expect(await server.ok('GET', `${environment}/keys`)).toHaveLength(2);
});

test('no secret is written to the data folder or the log', async () => {
  const { serverKey } = await server.project();
  const { token } = await server.ok('POST', '/tokens', { name: 'deploy' });
  const files = readdirSync(server.folder, { recursive: true }).map((name) => join(server.folder, name));
  const contents = [
    server.log,
    ...files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file)),
  ];
  const isStored = (text) => contents.some((content) => content.includes(text));
  expect(['deploy', serverKey, token, server.token].map(isStored)).toEqual([true, false, false, false]);
});
