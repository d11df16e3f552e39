import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENDLESS, type Queried, queried, until } from '../support/queries.js';
import { sharedServer, type TestServer } from '../support/server.js';
import { exposure, purchase, Trial } from '../support/trial.js';

let server: TestServer;
let shop: Queried;

beforeAll(async () => {
  server = await sharedServer();
  shop = await queried(server);
  await server.ok('PATCH', shop.project.path, { timeZone: 'Europe/Berlin' });
  await shop.importTable('customers', 'id,region\nc1,north\nc2,south\nc3,east\n');
  await shop.importTable('orders', 'id,customer,amount\no1,c1,100\no2,c2,100\no3,c2,40\n');
  await shop.importTable('items', 'order,sku\no1,a\no1,b\no1,c\no2,a\n');
  await shop.define({
    key: 'customers',
    rowFilter: 'region == viewer.region',
    joins: [{ dataset: 'orders', field: 'id', matches: 'customer' }],
  });
  await shop.define({
    key: 'orders',
    joins: [
      { dataset: 'customers', field: 'customer', matches: 'id' },
      { dataset: 'items', field: 'id', matches: 'order' },
    ],
  });
  await shop.addNumbers();
});
afterAll(() => server.remove());

const of = (region: string) => ({ viewer: { attributes: { region } } });
const named = (event: string, ...each: object[]) =>
  shop.send(...each.map((rest) => ({ event, userId: 'u1', ...rest })));
const exported = async (pipeline: string, options = {}) =>
  Buffer.from(await (await shop.post('/export', { pipeline, ...options })).arrayBuffer()).toString();

describe('viewers', () => {
  test('Q1: each sees their own rows, from the cache too, and a changed filter holds at once', async () => {
    const chart = 'from customers | by region measure count()';
    for (const route of ['raw', 'cache']) {
      for (const region of ['north', 'south'])
        expect(await shop.ask(chart, of(region))).toMatchObject({ rows: [[region, 1]], route });
    }
    expect((await shop.ask(chart, of('east'))).rows).toEqual([['east', 1]]);
    expect(await shop.rows(chart)).toHaveLength(3);
  });

  test("Q2: a joined dataset's row filter limits a query, a value list and an export", async () => {
    expect((await shop.ask('from orders | select id, amount', of('north'))).rows).toEqual([['o1', 100]]);
    const list = { dataset: 'orders', field: 'id', ...of('north') };
    expect(await server.ok('POST', `${shop.path}/values`, list)).toEqual({ values: ['o1'] });
    expect(await exported('from orders | select id', of('north'))).toBe('\ufeffid\r\no1\r\n');
    expect(await shop.ask('from orders | select id', { viewer: {} })).toMatchObject({
      rows: [],
      notices: [expect.stringContaining('your region, which is not set')],
    });
  });
});

describe('answers', () => {
  test('Q3: a week has its own distinct buyers and mean', async () => {
    const order = (userId, day, amount) => ({
      userId,
      timestamp: `2026-03-0${day}T12:00:00Z`,
      properties: { amount },
    });
    await named('Q3', order('u1', 2, 10), order('u1', 3, 20), order('u2', 3, 30), order('u2', 3, 40));
    const weekly =
      'from events | where event == "Q3" | by week(time) measure distinct(userId), mean(properties.amount)';
    expect(await shop.rows(weekly)).toEqual([['2026-03-02', 2, 25]]);
  });

  test('Q4 Q7: joins repeat no row and invent no value', async () => {
    expect(await shop.rows('from orders | measure sum(amount), count(), count(items.sku)')).toEqual([
      [240, 3, 4],
    ]);
    expect(await shop.rows('from customers | by id measure count(orders.id), mean(orders.amount)')).toEqual([
      ['c1', 1, 100],
      ['c2', 2, 70],
      ['c3', 0, null],
    ]);
  });

  test("Q5 Q6: days and ranges are the project's", async () => {
    const at = (...times: string[]) => times.map((timestamp) => ({ timestamp }));
    await named('Q5', ...at('2026-10-24T22:30:00Z', '2026-10-25T22:30:00Z'));
    expect(await shop.rows('from events | where event == "Q5" | by day(time) measure count()')).toEqual([
      ['2026-10-25', 2],
    ]);
    await named('Q6', ...at('2026-03-19T12:00:00Z', '2026-03-25T12:00:00Z', '2026-04-30T23:59:59.500+02:00'));
    const months =
      'from events | during "2026-03-20" to "2026-04-30" | where event == "Q6" | by month(time) measure count()';
    expect(await shop.rows(months)).toEqual([
      ['2026-03-01', 1],
      ['2026-04-01', 1],
    ]);
  });

  test('Q8: every character is ordinary in a filter and in the search of a value list', async () => {
    const names = ['may_sale', 'may-sale', '50% off', '50 off', `it's "a\\b"`];
    await named('Q8', ...names.map((campaign) => ({ properties: { campaign } })));
    const field = 'properties.campaign';
    for (const [search, at] of Object.entries({ y_s: 0, '50%': 2, [`'s "a\\`]: 4 })) {
      const filtered = `from events | where contains(${field}, ${JSON.stringify(search)}) | select ${field}`;
      expect(await shop.rows(filtered)).toEqual([[names[at]]]);
      const list = { dataset: 'events', field, search: search.toUpperCase() };
      expect(await server.ok('POST', `${shop.path}/values`, list)).toEqual({ values: [names[at]] });
    }
  });

  test('Q9: a typed negation leaves out empty values, and says so', async () => {
    const countries = [...Array(3).fill('FR'), ...Array(5).fill('DE'), null, null];
    await named('Q9', ...countries.map((country) => ({ properties: { country } })));
    const from = 'from events | where event == "Q9" | let country = properties.country';
    expect(await shop.rows(`${from} | where not has(country) or country != "FR" | measure count()`)).toEqual([
      [7],
    ]);
    expect(await shop.ask(`${from} | where country != "FR" | measure count()`)).toMatchObject({
      rows: [[5]],
      notices: [expect.stringContaining('not has(country)')],
    });
    expect(await shop.rows(`${from} | by country measure count()`)).toContainEqual([null, 2]);
  });

  test("a variant is the one that the experiment's result counts", async () => {
    const trial = await Trial.create(server);
    const ago = (seconds: number) => new Date(Date.now() - 1000 * seconds).toISOString();
    await trial.send([
      ...[exposure('u1', 'a', ago(20)), purchase('u1', 1, ago(30)), purchase('u1', 2, ago(10))],
      ...[exposure('u2', 'b', ago(20)), purchase('u2', 4, ago(10))],
      ...[exposure('both', 'a', ago(20)), exposure('both', 'b', ago(15)), purchase('both', 8, ago(10))],
    ]);
    const ask = (key: string) =>
      server.api('POST', `${trial.project.environment}/queries`, {
        pipeline: `from events | where event == "purchase" | by v = variant["${key}"] measure sum(properties.amount)`,
      });
    expect(Object.fromEntries((await ask('trial')).body.rows)).toEqual({ a: 2, b: 4, null: 9 });
    await trial.send([exposure('u2', 'a', ago(5))]);
    expect(Object.fromEntries((await ask('trial')).body.rows)).toEqual({ a: 2, null: 13 });
    expect((await ask('other')).body.code).toBe('unknown-experiment');
  });

  test('a value list finds a rare text among many', async () => {
    for (let thousand = 1; thousand <= 6; thousand++)
      await named(
        'Coded',
        ...Array.from({ length: 1000 }, (_, at) => ({ properties: { code: `K${1000 * thousand + at}` } })),
      );
    const list = { dataset: 'events', field: 'properties.code', search: 'k6999' };
    expect(await server.ok('POST', `${shop.path}/values`, list)).toEqual({ values: ['K6999'] });
    const withStage = await server.api('POST', `${shop.path}/values`, { ...list, field: 'event | limit 1' });
    expect(withStage.status).toBe(400);
  });
});

describe('the cache', () => {
  test('is never behind an event, a profile, a table or a definition', async () => {
    const { ask, send, importTable, define, project } = await queried(server);
    const pipeline = 'from events | where type == "track" | by profile.plan, product.name measure count()';
    const identify = (plan: string) => send({ type: 'identify', userId: 'u1', traits: { plan } });
    const buy = (timestamp?: string) =>
      send({ event: 'Bought', userId: 'u1', timestamp, properties: { sku: 'a' } });
    const isNow = async (...rows: unknown[][]) => {
      expect(await ask(pipeline)).toMatchObject({ rows, route: 'raw' });
      expect(await ask(pipeline)).toMatchObject({ rows, route: 'cache' });
    };
    await importTable('products', 'sku,name\na,Pen\n');
    const joins = [{ dataset: 'products', as: 'product', field: 'properties.sku', matches: 'sku' }];
    await define({ key: 'events', joins });
    await identify('free');
    await ask('from profiles');
    await buy();
    await isNow(['free', 'Pen', 1]);
    await buy('2025-01-01T00:00:00Z');
    await isNow(['free', 'Pen', 2]);
    await server.ok('PUT', `${project.environment}/profiles/userId/u1`, { attributes: { plan: 'pro' } });
    await isNow(['pro', 'Pen', 2]);
    await importTable('products', 'sku,name\na,Ink\n');
    await isNow(['pro', 'Ink', 2]);
    await server.ok('PUT', `${project.path}/datasets/events`, {
      key: 'events',
      joins,
      filter: 'userId == "u2"',
    });
    await isNow();
  });

  test('shows each event as soon as it is acknowledged, while others ask the same', async () => {
    const pipeline = 'from events | where event == "Tick" | measure count()';
    let isSending = true;
    const others = [1, 2].map(() => until(() => shop.ask(pipeline).then(() => !isSending)));
    try {
      for (let sent = 1; sent <= 8; sent++) {
        await named('Tick', {});
        expect(await shop.rows(pipeline)).toEqual([[sent]]);
      }
    } finally {
      isSending = false;
      await Promise.all(others);
    }
  });

  test('explain gives the route that a query would take, with its values bound', async () => {
    const pipeline = 'from customers | where region == "x\'; --" | measure count()';
    const steps = async (options = {}) =>
      (await server.ok('POST', `${shop.path}/explain`, { pipeline, ...options })).steps;
    const [step] = await steps();
    expect(step).toMatchObject({ route: 'raw', parameters: expect.arrayContaining(["x'; --"]) });
    expect(step.sql).not.toContain('--');
    await shop.ask(pipeline);
    expect(await steps()).toMatchObject([{ route: 'cache' }]);
    expect(await steps({ cache: false })).toMatchObject([{ route: 'raw' }]);
  });
});

describe('exports', () => {
  test('F3: text stays text, and numbers and dates stay as they are', async () => {
    const texts = ['=2+3', '@home', 'Größe, "XL"', null];
    await named(
      'F3',
      ...texts.map((text, at) => ({ timestamp: '2026-05-01T12:00:00Z', properties: { text, at, n: -4.5 } })),
    );
    const from = 'from events | where event == "F3" | sort properties.at';
    expect(
      (await exported(`${from} | select properties.text, properties.n, day(time)`)).split('\r\n'),
    ).toEqual([
      '\ufefftext,n,day',
      ...["'=2+3", "'@home", '"Größe, ""XL"""', ''].map((cell) => `${cell},-4.5,2026-05-01`),
      '',
    ]);
    expect(await exported(`${from} | select properties.text`)).toMatch(/\r\n""\r\n$/);
  });

  test('F5: the screen has the first 1,000 rows and the file all 250,000', async () => {
    const pipeline = 'from crossed | select x = 500 * (n - 1) + a.n | sort x';
    const { rows, truncated } = await shop.ask(pipeline);
    expect([rows.length, truncated]).toEqual([1000, true]);
    const file = join(server.folder, 'all.csv');
    expect((await shop.project.cli('query', pipeline, '--csv', file)).code).toBe(0);
    const lines = readFileSync(file, 'utf8').trimEnd().split('\r\n').slice(1);
    expect(lines).toHaveLength(250_000);
    expect(lines.every((line, at) => line === String(at + 1))).toBe(true);
  });
});

test('a query is cancelled by its id or by closing the request, and the log has each outcome', async () => {
  const { post, running, rows, path, ask } = shop;
  const other = await server.project();
  const since = `where time >= time("${new Date().toISOString()}")`;
  const closing = new AbortController();
  const byId = post('', { pipeline: ENDLESS, id: 'mine' });
  const closed = post('', { pipeline: ENDLESS }, closing.signal).catch(() => {});
  await until(async () => (await running()).length === 2);
  expect((await post('', { pipeline: 'from events', id: 'mine' })).status).toBe(409);
  expect((await server.api('DELETE', `${other.environment}/queries/mine`)).status).toBe(404);
  expect(await rows('from numbers | measure sum(n)')).toEqual([[125_250]]);

  await server.ok('DELETE', `${path}/mine`);
  expect(await (await byId).json()).toMatchObject({ status: 409, code: 'query-cancelled' });
  closing.abort();
  await closed;
  await until(async () => (await running()).length === 0);
  await expect(ask('from events | where \ud83d\0')).rejects.toThrow('line 1');
  expect(
    await rows(`from queries | ${since} | by outcome, dataset, source measure count(), max(rows)`),
  ).toEqual([
    ['ok', 'numbers', 'api', 1, 1],
    ['query-cancelled', 'crossed', 'api', 2, null],
    ['syntax', null, 'api', 1, null],
  ]);
  const { rows: elsewhere } = await server.ok('POST', `${other.environment}/queries`, {
    pipeline: 'from queries',
  });
  expect(elsewhere).toEqual([]);
});

test('a check finds a fault after an operator, and none in its having no rows', async () => {
  const check = async (pipeline: string) =>
    (await server.ok('POST', `${shop.path}/check`, { pipeline })).diagnostics;
  const series = 'from events | by day(time) measure n = count() | forecast(n, 3)';
  expect(await check(series)).toEqual([]);
  expect(await check(`${series} | sort m`)).toMatchObject([
    { code: 'unknown-field', from: series.length + 8 },
  ]);
});

test('an operator refuses more rows than it can hold, rather than computing on some', async () => {
  await shop.define({
    key: 'ticks',
    from: 'events',
    filter: 'event == "Tock"',
    joins: ['a', 'b'].map((as) => ({ dataset: 'numbers', as, field: 'properties.one', matches: 'one' })),
  });
  await named('Tock', { properties: { one: 1 } });
  const pipeline = 'from ticks | by day(time), a.n, m = b.n measure rows = count() | anomalies(rows)';
  expect((await server.api('POST', shop.path, { pipeline })).body).toMatchObject({
    status: 413,
    code: 'too-many-rows',
  });
});

test('`liftgate query` prints a table, JSON, the SQL, or where the pipeline is wrong', async () => {
  const pipeline = 'from orders | by customer measure revenue = sum(amount)';
  const [table, json, explained, wrong] = await Promise.all([
    shop.project.cli('query', pipeline, '--limit', '1'),
    shop.project.cli('query', pipeline, '--json', '--viewer', JSON.stringify(of('south').viewer)),
    shop.project.cli('query', pipeline, '--explain', '--no-cache', '--no-rollups'),
    shop.project.cli('query', 'from orders | by custmer'),
  ]);
  expect(table).toMatchObject({
    stdout: 'customer  revenue\nc1        100\n',
    stderr: expect.stringContaining('There are more'),
  });
  expect(JSON.parse(json.stdout)).toMatchObject({
    columns: [{ name: 'customer' }, { name: 'revenue' }],
    rows: [['c2', 140]],
  });
  expect(explained.stdout).toMatch(/^-- raw: The request turned roll-ups off.\n.*SELECT/s);
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringMatching(/\^{7} .*Did you mean customer/) });
});
