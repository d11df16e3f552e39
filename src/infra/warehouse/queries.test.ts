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

test('a write that finds the memory taken by a query goes through, and the query fails', async () => {
  // A list cannot spill, and the second part keeps it in memory.
  const hoard = `SELECT count(*) FROM (SELECT list(range) AS kept FROM range(2500000)), range(1e15::BIGINT)
    WHERE kept[range % 7 + 1] < 0`;
  const hog = ask(hoard).catch((error: unknown) => error);
  let attempts = 0;
  let outcome: unknown;
  void hog.then((error) => (outcome = error));
  let writes = 0;
  await warehouse.write((session) => session.run('CREATE TABLE medians (m DOUBLE)'));
  while (outcome === undefined) {
    await setTimeout(50);
    await warehouse.write((session) => {
      attempts++;
      return session.run('INSERT INTO medians SELECT median(range::DOUBLE) FROM range(4000001)');
    });
    writes++;
  }
  expect(isOutOfMemory(outcome)).toBe(true);
  expect(attempts).toBeGreaterThan(writes);
  expect(await warehouse.read('FROM medians')).toEqual(Array(writes).fill({ m: 2_000_000 }));
});
