import { gzipSync } from 'node:zlib';
import { scratchFiles } from '../support/analyze.js';
import { decisionsOf } from '../support/decisions.js';
import { startServer, type TestProject, type TestServer } from '../support/server.js';

const scratch = scratchFiles();
let server: TestServer;
let project: TestProject;
let use: ReturnType<typeof decisionsOf>;

beforeAll(async () => {
  server = await startServer();
});
beforeEach(async () => {
  project = await server.project();
  use = decisionsOf(server, project);
  await use.ok('POST', 'segments', { key: 'beta', uploaded: true });
  await use.publish('in-beta', 'if segment("beta") then true else false');
});
afterAll(() => server.remove());

const upload = (content: string | Buffer, ...options: string[]) =>
  project.cli('import', scratch('ids.csv', content), '--segment', 'beta', ...options);
const matches = (...ids: unknown[]) =>
  Promise.all(ids.map(async (userId) => (await use.decide('in-beta', { userId })).value));
const size = async (key = 'beta') => (await use.ok('GET', `segments/${key}`)).size;

test.each([
  ['one id a line', '007\n42\nauth0|x\n42\n', []],
  ['a mark, CRLF, padding and blank lines', '\ufeff007 \r\n\r\n"42"\r\nauth0|x', []],
  ['a header', gzipSync('customer_id\n007\n42\nauth0|x\n'), []],
  ['a table', 'name;User ID\nAda;007\nBo;42\nCy;auth0|x\n', []],
  ['a named column', 'id,member\n1,007\n2,42\n3,auth0|x\n', ['--id', 'member']],
  ['JSON Lines', '{"userId":"007"}\n{"userId":42}\n{"userId":"auth0|x"}\n', []],
])('reads a list from %s', async (_, content, options) => {
  expect((await upload(content, ...options)).stdout).toBe('The segment "beta" now holds 3 ids.\n');
  expect(await matches('007', 42, '42', 'auth0|x', 7)).toEqual([true, true, true, true, false]);
});

test('a list is replaced all at once while decisions flow, and survives kill -9', async () => {
  const ids = (prefix: string) => Array.from({ length: 30_000 }, (_, at) => `${prefix}${at}`).join('\n');
  await upload(`${ids('old')}\nzz`);
  let done = false;
  const uploading = upload(`${ids('new')}\nzz`).finally(() => (done = true));
  while (!done) expect(await matches('zz')).toEqual([true]);
  expect((await uploading).code).toBe(0);
  await server.stop('SIGKILL');
  await server.start();
  expect(await matches('old0', 'old29999', 'new0', 'new29999')).toEqual([false, false, true, true]);
  expect(await size()).toBe(30_001);
});

test('a bad file leaves the list as it was', async () => {
  await upload('u1\n');
  expect((await upload('')).stderr).toContain('It is empty');
  expect((await upload('name,city\nAda,Lyon\n')).stderr).toContain('Name the column of ids with --id');
  expect((await upload('u2\n8.12346E+17\n')).stderr).toContain('ids.csv, line 2');
  expect(await matches('u1', 'u2')).toEqual([true, false]);
});

test('R4: single ids are added, tested and removed with audit entries, and an emptied list matches nobody', async () => {
  for (let round = 0; round < 2; round++) await use.ok('PUT', 'segments/beta/ids/a%2Fb');
  expect(await use.ok('GET', 'segments/beta/ids/a%2Fb')).toEqual({ member: true });
  expect([await size(), ...(await matches('a/b'))]).toEqual([1, true]);
  await use.ok('DELETE', 'segments/beta/ids/a%2Fb');
  expect([await size(), ...(await matches('a/b', 'u1', ''))]).toEqual([0, false, false, false]);
  await upload('u1\nu2');
  await use.ok('DELETE', 'segments/beta/ids');
  expect(await matches('u1')).toEqual([false]);

  expect((await server.ok('GET', `/audit?project=${project.key}`)).slice(0, 4)).toMatchObject([
    { action: 'segment.emptied', before: { size: 2 } },
    { action: 'segment.uploaded', before: { size: 0 }, after: { size: 2, file: 'ids.csv' } },
    { action: 'segment.id-removed', before: { id: 'a/b' } },
    { action: 'segment.id-added', after: { id: 'a/b' } },
  ]);
});

test('a list goes with its segment, and only an uploaded segment has one', async () => {
  await use.ok('PUT', 'segments/beta/ids/u1');
  await use.ok('POST', 'segments', { key: 'bet', uploaded: true });
  await use.ok('PUT', 'segments/bet/ids/u1');
  await use.ok('DELETE', 'segments/bet');
  await use.ok('POST', 'segments', { key: 'bet', uploaded: true });
  expect([await size('bet'), await size('beta')]).toEqual([0, 1]);

  await use.ok('POST', 'segments', { key: 'germans', rule: 'country == "DE"' });
  const large = scratch('large.txt', 'u1\n'.repeat(3_000_000));
  expect((await project.cli('import', large, '--segment', 'germans')).stderr).toContain('is a rule');
});
