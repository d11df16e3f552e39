import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DuckDBInstance } from '@duckdb/node-api';
import { scratchFiles } from '../support/analyze.js';
import { startServer, type TestProject, type TestServer } from '../support/server.js';

const scratch = scratchFiles();
let server: TestServer;
let project: TestProject;

beforeAll(async () => {
  server = await startServer();
});
beforeEach(async () => {
  project = await server.project();
});
afterAll(() => server.remove());

const attributesOf = async (id: string, unit = 'userId') =>
  (await server.ok('GET', `${project.environment}/profiles/${unit}/${id}`)).attributes;
const counts = async () => (await server.ok('GET', `${project.environment}/profiles`)).units;

function run(content: string | Buffer, ...options: string[]) {
  return project.cli('import', scratch('people.csv', content), '--profiles', '--json', ...options);
}

async function imported(content: string | Buffer, ...options: string[]) {
  const { stdout, stderr } = await run(content, ...options);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('columns get their types, and codes keep every digit (F2, F4)', async () => {
  await imported(
    [
      'user_id,score,vip,zip,account,country,part,城市,note,note',
      '00417,700,yes,10115,00417,NA,SKU123,北京,a,b',
      '812345678901234567,"$1,250.50",no,75001,812345678901234567,NO,SKU124,,NULL,"x, ""y"""',
      '417,N/A,,,3000000001,DE,SKU125,,,',
    ].join('\n'),
  );
  expect(await attributesOf('00417')).toEqual({
    ...{ score: 700, vip: true, zip: '10115', account: '00417', country: 'NA' },
    ...{ part: 'SKU123', 城市: '北京', note: 'a', note_2: 'b' },
  });
  expect(await attributesOf('812345678901234567')).toEqual({
    ...{ score: 1250.5, vip: false, zip: '75001', account: '812345678901234567', country: 'NO' },
    ...{ part: 'SKU124', note_2: 'x, "y"' },
  });
  expect(await attributesOf('417')).toEqual({ account: '3000000001', country: 'DE', part: 'SKU125' });
});

test.each([
  ['a mark, CRLF and semicolons (F1)', '\ufeffid;amount\r\nu1;12,50\r\n'],
  ['commas (F1)', 'id,amount\nu1,12.50'],
  ['tabs, gzipped', gzipSync('id\tamount\nu1\t12.5\n')],
  ['JSON Lines', '{"id":"u1","amount":12.5}\n'],
])('reads %s', async (_, content) => {
  expect(await imported(content)).toMatchObject({
    idColumn: 'id',
    columns: [{ name: 'amount', type: 'number' }],
  });
  expect(await attributesOf('u1')).toEqual({ amount: 12.5 });
});

test('JSON Lines and Parquet keep nested values and long numbers', async () => {
  await imported(
    '{"userId":812345678901234567,"card":4000123412341234567,"at":{"zip":"01067"},"n":"7"}\n{"userId":2,"card":5}',
  );
  expect(await attributesOf('812345678901234567')).toEqual({
    card: '4000123412341234567',
    at: { zip: '01067' },
    n: '7',
  });
  expect(await attributesOf('2')).toEqual({ card: '5' });

  const parquet = scratch('accounts.parquet');
  const duckdb = await DuckDBInstance.create();
  await (
    await duckdb.connect()
  ).run(
    `COPY (SELECT 812345678901234567 AS number, 12.50::DECIMAL(9, 2) AS fee, 'NaN'::DOUBLE AS risk, [1, 2] AS tiers,
      DATE '2025-03-01' AS since, true AS vip) TO '${parquet}'`,
  );
  duckdb.closeSync();
  const { stdout } = await project.cli(
    'import',
    parquet,
    '--profiles',
    '--unit',
    'accountId',
    '--id',
    'number',
  );
  expect(stdout).toContain('Imported 1 row for 1 id.');
  expect(await attributesOf('812345678901234567', 'accountId')).toEqual({
    fee: 12.5,
    tiers: [1, 2],
    since: '2025-03-01',
    vip: true,
  });
});

test('a file merges, an empty cell removes, the later row counts, and a repeat is harmless', async () => {
  await server.ok('PUT', `${project.environment}/profiles/userId/u7`, {
    attributes: { plan: 'pro', city: 'Lyon' },
  });
  const rows = Array.from({ length: 10_000 }, (_, at) => `u${at},${at},`);
  const content = ['id,score,city', ...rows, 'u9,1,Nice'].join('\n');
  for (let round = 0; round < 2; round++) {
    expect(await imported(content)).toMatchObject({ rows: 10_001, ids: 10_000, skipped: 0 });
    expect(await counts()).toEqual([{ unit: 'userId', count: 10_000 }]);
    expect(await attributesOf('u7')).toEqual({ plan: 'pro', score: 7 });
    expect(await attributesOf('u9')).toEqual({ score: 1, city: 'Nice' });
  }
  expect((await server.ok('GET', `/audit?project=${project.key}`))[0]).toMatchObject({
    action: 'profiles.imported',
    subject: 'people.csv',
    after: { rows: 10_001, attributes: ['score', 'city'] },
  });
  expect(readdirSync(join(server.folder, 'uploads'))).toEqual([]);
});

const goodJson = '{"id":"u1","score":1}\n'.repeat(300_000);

test.each([
  ['id,score\nu1,700\nu2,650\nu3,7OO', 'people.csv, line 4, column "score": "7OO" is not a number'],
  ['id,score\nu1,700\n,650', 'people.csv, line 3: The id is missing'],
  ['id,score\n8.12346E+17,700', 'has lost its digits'],
  ['id;score\nu1;1.234', 'Pass --decimal'],
  ['name,score\nu1,700', 'Name the column of ids with --id. The columns are "name", "score"'],
  ['```csv\nid,score\nu1,700\n```', 'line 4: This is a Markdown fence'],
  ['id,score\n', 'It has no rows'],
  [`id,essay\nu1,ok\nu2,${'x'.repeat(70_000)}`, 'line 3: The profile would have'],
  [`{"id":"u1","a":${'['.repeat(20)}${']'.repeat(20)}}`, 'record 1: The profile is nested'],
  [Buffer.from('id,city\nu1,Köln', 'latin1'), '--encoding windows-1252'],
  [`${goodJson}{"id":"u2","sco\n${goodJson}`, 'Each line must hold one whole JSON object'],
])('a bad file is refused before anything is stored: %#', async (content, message) => {
  expect(await run(content)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  expect(await counts()).toEqual([]);
});

test('dates that rules cannot read are pointed out', async () => {
  const { notes } = await imported('id,joined,paid\nu1,31/01/2024,2024-01-31');
  expect(notes).toEqual([expect.stringContaining('joined holds dates such as "31/01/2024"')]);
});

test('a JSON field that changes its type is pointed out', async () => {
  const { notes } = await imported('{"id":1,"score":700}\n{"id":2,"score":"n/a"}');
  expect(notes).toEqual([expect.stringContaining('record 2: score changes from number to text')]);
});

test('options settle what a file leaves open', async () => {
  const content = Buffer.from('id;house;fee;city\nu1;12;1.234;Köln\nu2;12a;2.000;Bonn', 'latin1');
  await imported(content, '--text', 'house', '--decimal', 'comma', '--encoding', 'windows-1252');
  expect(await attributesOf('u1')).toEqual({ house: '12', fee: 1234, city: 'Köln' });
});

test('a row that would overfill its profile is skipped and named, and the command fails', async () => {
  const essay = 'x'.repeat(40_000);
  await server.ok('PUT', `${project.environment}/profiles/userId/u1`, { attributes: { essay } });
  const { code, stdout } = await run(`id,second\nu1,${essay}\nu2,short`);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ skipped: 1, notes: [expect.stringContaining('"u1"')] });
  expect(await attributesOf('u2')).toEqual({ second: 'short' });
});

test('a missing file, a missing target and a body that is no file are named', async () => {
  expect((await project.cli('import', scratch('none'), '--profiles')).stderr).toContain('no such file');
  expect((await project.cli('import', scratch('people.csv'))).stderr).toContain(
    '--profiles, --segment KEY or --table NAME',
  );
  expect((await server.api('POST', `${project.environment}/profiles/imports`, {})).body.code).toBe(
    'file-missing',
  );
});
