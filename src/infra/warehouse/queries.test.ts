import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isOutOfMemory } from './out-of-memory.js';
import { Warehouse } from './warehouse.js';

const ENDLESS = 'SELECT count(*) FROM range(1e15::BIGINT) WHERE hash(range) = 0';
const dataFolder = mkdtempSync(join(tmpdir(), 'liftgate-'));
const never = new AbortController().signal;
let warehouse: Warehouse;

beforeAll(async () => void (warehouse = await Warehouse.open({ dataFolder, warehouseMemory: '128MB' })));
afterAll(async () => {
  await warehouse.close();
  rmSync(dataFolder, { recursive: true });
});

const ask = (sql: string, signal = never) => warehouse.querying(signal, (session) => session.rows(sql));

test('behind four endless queries a quick one, a read and a write all end, and so do the four when cancelled', async () => {
  const controller = new AbortController();
  const endless = Promise.allSettled([1, 2, 3, 4].map(() => ask(ENDLESS, controller.signal)));
  expect(await ask('SELECT 1 AS n')).toEqual([{ n: 1 }]);
  await warehouse.write((session) => session.run('CREATE TABLE written AS SELECT 2 AS n'));
  expect(await warehouse.read('FROM written')).toEqual([{ n: 2 }]);

  controller.abort('enough');
  expect(await endless).toEqual(Array(4).fill({ status: 'rejected', reason: 'enough' }));
});

test('a quick query and a peek end while both turns for reading are held', async () => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  const readers = [1, 2].map(() => warehouse.reading(() => held));
  expect(await ask('SELECT 1 AS n')).toEqual([{ n: 1 }]);
  expect(await warehouse.peek('SELECT 2 AS n')).toEqual([{ n: 2 }]);
  release();
  await Promise.all(readers);
});

test('a reader that waits gets its turn when the oldest query ends, though more are waiting', async () => {
  let release!: () => void;
  const build = warehouse.reading(() => new Promise<void>((resolve) => (release = resolve)));
  const [first, rest] = [new AbortController(), new AbortController()];
  const endless = Promise.allSettled([first, rest, rest].map(({ signal }) => ask(ENDLESS, signal)));
  const read = warehouse.read('SELECT 4 AS n');
  first.abort();
  expect(await read).toEqual([{ n: 4 }]);
  rest.abort();
  release();
  await Promise.all([build, endless]);
});

test('a query that was overtaken starts over and gives its answer', async () => {
  const controller = new AbortController();
  const oldest = ask(ENDLESS, controller.signal).catch(() => {});
  let attempts = 0;
  const overtaken = warehouse.querying(never, (session) =>
    session.rows(++attempts > 1 ? 'SELECT 3 AS n' : ENDLESS),
  );
  await ask('SELECT 1');
  expect(await overtaken).toEqual([{ n: 3 }]);
  controller.abort();
  await oldest;
});

test('a write that finds the memory taken by a query goes through, and the second time the query fails', async () => {
  // A median cannot spill. One of these keeps 50 MB of the 128, and needs twice that at its end.
  const hoard = 'SELECT median(CASE WHEN range < 5000001 THEN range::DOUBLE END) FROM range(1e15::BIGINT)';
  const insert = 'INSERT INTO medians SELECT median(range::DOUBLE) FROM range(5000001)';
  const isTaken = 'SELECT 1 FROM duckdb_memory() HAVING sum(memory_usage_bytes) > 40e6';
  await warehouse.write((session) => session.run('CREATE TABLE medians (m DOUBLE)'));
  const hog = ask(hoard, AbortSignal.timeout(60_000)).catch((error: unknown) => error);
  let attempts = 0;
  for (let write = 0; write < 2; write++) {
    while ((await warehouse.peek(isTaken)).length === 0) await setTimeout(10);
    await warehouse.write((session) => (attempts++, session.run(insert)));
  }
  expect(isOutOfMemory(await hog)).toBe(true);
  expect(attempts).toBe(4);
  expect(await warehouse.read('FROM medians')).toEqual([{ m: 2_500_000 }, { m: 2_500_000 }]);
});
