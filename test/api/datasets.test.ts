import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { dataOf } from '../support/datasets.js';
import { sharedServer, startServer, type TestProject, type TestServer } from '../support/server.js';

let server: TestServer;
let project: TestProject;
let data: ReturnType<typeof dataOf>;

beforeAll(async () => void (server = await sharedServer()));
beforeEach(async () => {
  project = await server.project();
  data = dataOf(server, project);
});
afterAll(() => server.remove());

function scratch(name: string, content: string): string {
  writeFileSync(join(server.folder, name), content);
  return join(server.folder, name);
}

const define = (definition: object) => server.api('POST', `${project.path}/datasets`, definition);
const orders = {
  key: 'orders',
  from: 'events',
  filter: 'event == "Bought"',
  dimensions: [{ key: 'amount', formula: 'properties.price * properties.quantity' }],
  measures: [{ key: 'revenue', formula: 'sum(amount)', description: 'Before tax.' }],
};

describe('imported tables', () => {
  test('F1, F2: separators and decimal marks are found, and codes keep every digit', async () => {
    const text =
      '\ufeffid;amount;account\r\nu1;12,50;00417\r\nu2;1,25;3000000001\r\nu3;3;812345678901234567\r\n';
    const { stdout } = await project.cli('import', scratch('de.csv', text), '--table', 'de');
    expect(stdout).toContain('Imported 3 rows into the table "de".');
    expect(stdout).toContain('The separator is ";".\namount was read with a decimal comma.');
    await data.importTable('en', 'id,amount\nu1,12.50');
    expect(await data.rows('from en')).toEqual([['u1', 12.5]]);
    expect(await data.rows('from de | where account == "00417"')).toEqual([['u1', 12.5, '00417']]);
    expect(await data.rows('from de | where account == "812345678901234567" | select id')).toEqual([['u3']]);
  });

  test('F4: columns keep their names, and added rows land by name or not at all', async () => {
    await data.importTable('sales', '城市,Total €,Total $,note,note\n北京,1,2,007,b');
    const lacking = await data.importTable('sales', 'Total $,城市,Total €\n4,上海,3', 'append=true');
    expect(lacking.failure.detail).toContain('It lacks "note", "note_2".');
    await data.importTable('sales', 'Total $,城市,Total €,note,note\n4,上海,1,8,', 'append=true');
    const [{ columns }] = await server.ok('GET', `${project.environment}/tables`);
    expect(columns.map(({ name, unique }: { name: string; unique: boolean }) => [name, unique])).toEqual([
      ['城市', true],
      ['Total €', false],
      ['Total $', true],
      ['note', true],
      ['note_2', true],
    ]);
    expect(await data.rows('from sales | sort context["Total $"]')).toEqual([
      ['北京', 1, 2, '007', 'b'],
      ['上海', 1, 4, '8', null],
    ]);
  });

  test("dates are read in the project's zone, an unclear one stays text, and a bad file changes nothing", async () => {
    await server.ok('PATCH', project.path, { timeZone: 'Europe/Berlin' });
    const text =
      'Visits\n\nday,at,sent,us,named,unclear\n01.02.2026,2026-07-01 12:00,2026-07-01T12:00:00-04:00,3/25/2026,"March 5, 2026",01/02/2026\n';
    const { outcome } = await data.importTable('visits', text);
    expect(outcome.notes.join()).toContain('"01/02/2026" may have the day or the month first');
    const { failure } = await data.importTable('visits', 'n\n1\n2\nthree\n');
    expect(failure.detail).toContain('line 4');
    expect(await data.rows('from visits')).toEqual([
      [
        '2026-02-01',
        '2026-07-01T10:00:00.000Z',
        '2026-07-01T16:00:00.000Z',
        '2026-03-25',
        '2026-03-05',
        '01/02/2026',
      ],
    ]);
  });

  test('a table that a dataset joins cannot be deleted, nor lose a column that is read', async () => {
    await data.importTable('products', '{"sku":"a","cost":2}\n{"sku":"b","cost":5}');
    const joins = [{ dataset: 'products', as: 'product', field: 'properties.sku', matches: 'sku' }];
    const measures = [{ key: 'costs', formula: 'sum(product.cost * properties.quantity)' }];
    expect((await define({ key: 'events', joins, measures })).status).toBe(201);
    await data.send({ event: 'Bought', userId: 'u1', properties: { sku: 'b', quantity: 3 } });
    expect(await data.rows('from events | measure costs')).toEqual([[15]]);
    await data.importTable('products', 'sku,cost\nb,7');
    expect(await data.rows('from events | measure costs')).toEqual([[21]]);

    expect((await data.importTable('products', 'sku,price\nb,1')).failure.detail).toContain(
      'The dataset "events"',
    );
    const { body } = await server.api('DELETE', `${project.environment}/tables/products`);
    expect(body).toMatchObject({ code: 'dataset-in-use' });
    expect((await data.importTable('events', 'a\n1')).code).toBe('key-taken');

    await server.ok('POST', `${project.path}/environments`, { key: 'staging' });
    const staging = dataOf(server, { ...project, environment: `${project.path}/environments/staging` });
    expect(await staging.rows('from events | measure count()')).toEqual([[0]]);
    expect((await staging.dataset('events')).faults.join()).toContain('products');
  });
});

describe('definitions', () => {
  test.each([
    [{ key: 'a', from: 'event' }, 'There is no dataset "event"'],
    [{ key: 'a' }, 'There is no table "a"'],
    [{ key: 'a', from: 'a' }, 'a → a'],
    [{ key: 'events', from: 'profiles' }, 'has rows of its own'],
    [{ key: 'a', from: 'events', filter: 'evnt == "x"' }, 'evnt'],
    [{ key: 'a', from: 'events', measures: [{ key: 'm', formula: 'sum(' }] }, 'm'],
  ])('%j is refused', async (definition, message) => {
    const { status, body } = await define(definition);
    expect([status, body.detail]).toEqual([400, expect.stringContaining(message)]);
  });

  test('YAML is applied in any order, exported, and protects what is in use', async () => {
    const large = { key: 'large', from: 'orders', filter: 'amount > 10' };
    const apply = (datasets: object[], ...options: string[]) =>
      project.cli('apply', scratch('data.yaml', JSON.stringify({ datasets })), ...options);
    expect((await apply([large, orders])).stderr).toBe('');
    await data.send(
      { event: 'Bought', userId: 'u1', properties: { price: 4, quantity: 3 } },
      { event: 'Bought', userId: 'u1', properties: { price: 4, quantity: 1 } },
      { event: 'Viewed', userId: 'u1', properties: { price: 100, quantity: 1 } },
    );
    expect(await data.rows('from large | measure revenue')).toEqual([[12]]);
    expect(parse((await project.cli('export')).stdout).datasets).toMatchObject([large, orders]);

    const path = `${project.path}/datasets/orders`;
    expect((await server.api('DELETE', path)).body.detail).toContain(
      'The dataset "large" is made from "orders".',
    );
    const bare = { key: 'orders', from: 'events' };
    expect((await server.api('PUT', path, bare)).body.detail).toContain('The dataset "large"');
    await server.ok('PUT', `${project.path}/datasets/large`, { key: 'large', from: 'orders' });
    expect(await data.rows('from large | measure revenue')).toEqual([[16]]);
  });

  test('the catalogue lists observed, named and joined fields with what uses them', async () => {
    await define(orders);
    await data.send(
      { type: 'identify', userId: 'u1', traits: { plan: 'pro', address: { city: 'Oslo' } } },
      { event: 'Rare', userId: 'u1', properties: { 'gift card': true }, context: { page: { path: '/' } } },
      ...Array.from({ length: 60 }, () => ({ event: 'Bought', userId: 'u1', properties: { price: 4 } })),
    );
    await server.ok('POST', `${project.path}/metrics`, {
      key: 'spend',
      kind: 'sum',
      event: 'Bought',
      value: 'properties.price',
    });
    const variants = [
      { key: 'a', weight: 1, value: 1 },
      { key: 'b', weight: 1, value: 2 },
    ];
    await server.ok('POST', `${project.environment}/experiments`, {
      key: 'button',
      variants,
      goals: ['spend'],
    });
    await server.ok('POST', `${project.environment}/boards`, {
      key: 'sales',
      name: 'Sales',
      tiles: [
        {
          key: 't',
          title: 'Revenue',
          pipeline: 'from orders | by profile.plan measure revenue',
          chart: { kind: 'bar' },
        },
      ],
    });
    const fieldsOf = async (key: string) =>
      Object.fromEntries(
        (await data.dataset(key)).fields.map((field: { path: string }) => [field.path, field]),
      );
    const board = { kind: 'board', key: 'sales' };
    expect(await fieldsOf('events')).toMatchObject({
      'properties["gift card"]': { type: 'boolean', usedBy: [] },
      'context.page.path': { type: 'text' },
      'profile.address.city': { type: 'text', joined: 'profiles' },
    });
    expect((await fieldsOf('events'))['properties.price'].usedBy).toEqual(
      expect.arrayContaining([
        { kind: 'metric', key: 'spend' },
        { kind: 'experiment', key: 'button' },
        board,
      ]),
    );
    expect(await fieldsOf('orders')).toMatchObject({
      amount: { type: 'number', role: 'dimension', usedBy: [board] },
      revenue: { role: 'measure', description: 'Before tax.' },
    });
    expect((await fieldsOf('profiles')).plan.usedBy).toEqual([board]);
    const { body } = await server.api('PUT', `${project.path}/datasets/orders`, { ...orders, measures: [] });
    expect(body.detail).toContain('The board "sales" reads revenue of "orders".');
  });
});

describe('profiles', () => {
  const write = (...profiles: object[]) =>
    server.request('POST', '/v1/profiles', project.serverKey, { profiles });

  test('a query sees each write, whatever the types and ids', async () => {
    const long = 'x'.repeat(300);
    await write(
      { id: 'u1', attributes: { plan: 'pro', seats: 3, 'a/b': 'half \ud83d\\ud83d' } },
      { id: long, attributes: { plan: 'free', seats: 1, tags: ['a'] } },
      { id: 'u3', attributes: { plan: 'free' } },
      { unit: 'accountId', id: 'u1', attributes: { plan: 'team' } },
    );
    const seats = 'from profiles | by plan measure sum(seats), count()';
    expect(await data.rows(seats)).toEqual([
      ['free', 1, 2],
      ['pro', 3, 1],
    ]);
    await write({ id: 'u3', attributes: null }, { id: long, attributes: { seats: 5 } });
    expect(await data.rows(seats)).toEqual([
      ['free', 5, 1],
      ['pro', 3, 1],
    ]);
    expect(await data.rows('from profiles | where "a" in tags | select userId')).toEqual([[long]]);
    expect(await data.rows('from profiles_accountId | select id, plan')).toEqual([['u1', 'team']]);

    await write({ id: 'u4', attributes: { seats: 'many' } });
    await data.send({ event: 'Viewed', userId: 'u4' }, { event: 'Viewed', userId: 'u1' });
    expect(
      await data.rows('from events | where profile.seats == "many" or profile.seats == 3 | by userId'),
    ).toEqual([['u1'], ['u4']]);
    expect(await data.rows('from profiles | where userId == "u1" | select context["a/b"]')).toEqual([
      ['half \ufffd\\ud83d'],
    ]);
  });

  test('the copy catches up after a crash, and is made again from stored profiles', async () => {
    const own = await startServer();
    try {
      const other = await own.project();
      const { rows, importTable } = dataOf(own, other);
      const put = (from: number, score: number) => {
        const profiles = Array.from({ length: 300 }, (_, at) => ({
          id: from + at,
          attributes: { score, bio: 'x'.repeat(2000) },
        }));
        return own.request('POST', '/v1/profiles', other.serverKey, { profiles });
      };
      const totals = 'from profiles | measure count(), sum(score)';
      await importTable('kept', 'n\n7');
      await put(0, 1);
      await put(300, 1);
      expect(await rows(totals)).toEqual([[600, 600]]);
      await put(500, 2);
      await own.stop('SIGKILL');
      await own.start();
      expect([await rows(totals), await rows('from kept')]).toEqual([[[800, 1100]], [[7]]]);
      await own.stop();
      rmSync(join(own.folder, 'warehouse'), { recursive: true });
      await own.start();
      expect(await rows(totals)).toEqual([[800, 1100]]);
    } finally {
      await own.remove();
    }
  });
});
