import fc from 'fast-check';
import { playground } from '../../../test/support/playground.js';

let data;

const DAY = '2026-06-01T12:00Z';

function shop({ customers, orders, items }, policy = {}) {
  return Promise.all([
    data.add('customers', { id: 'number', region: 'text', credit: 'number', more: 'any' }, customers, {
      joins: [{ dataset: 'orders', field: 'id', matches: 'customer' }],
      dimensions: [
        { key: 'email', formula: 'more.email' },
        { key: 'reachable', formula: 'has(email)' },
      ],
      ...policy,
    }),
    data.add(
      'orders',
      { id: 'number', customer: 'number', amount: 'number', time: 'time' },
      orders.map((row) => [...row, DAY]),
      {
        time: 'time',
        dimensions: [{ key: 'size', formula: 'if amount > 50 then "large" else "small"' }],
        measures: [
          { key: 'placed', formula: 'count()' },
          { key: 'average', formula: 'mean(amount)' },
        ],
        joins: [
          { dataset: 'customers', field: 'customer', matches: 'id' },
          { dataset: 'items', field: 'id', matches: 'order' },
        ],
      },
    ),
    data.add('items', { order: 'number', kind: 'text' }, items, {
      joins: [{ dataset: 'orders', field: 'order', matches: 'id' }],
    }),
  ]);
}

const usual = {
  customers: [
    [1, 'north', 500, { email: 'a@example.com' }],
    [2, 'south', 500, {}],
    [3, 'east', 70, {}],
  ],
  orders: [
    [1, 1, 100],
    [2, 1, 100],
    [3, 2, 40],
  ],
  items: [
    [1, 'book'],
    [1, 'book'],
    [1, 'pen'],
    [2, 'pen'],
  ],
};

beforeAll(async () => void (data = await playground()));
beforeEach(() => shop(usual));
afterAll(() => data.close());

test('Q4: a join neither repeats an order, merges equal amounts nor loses an order without items', async () => {
  expect(await data.rows('from orders | measure sum(amount), count(), count(items.kind)')).toEqual([
    [240, 3, 4],
  ]);
  expect(await data.rows('from orders | by items.kind measure sum(amount), sum(customers.credit)')).toEqual([
    ['book', 100, 500],
    ['pen', 200, 500],
    [null, 40, 500],
  ]);
});

test('Q7: a customer without orders has none, and no average, size or date', async () => {
  const text =
    'from customers | where id > 1 | by region, orders.size measure orders.placed, orders.average, min(orders.time)';
  expect(await data.rows(text)).toEqual([
    ['east', null, 0, null, null],
    ['south', 'small', 1, 40, '2026-06-01T12:00:00.000Z'],
  ]);
  expect(await data.rows('from customers | where id > 1 | measure orders.average')).toEqual([[40]]);
});

test('a row is listed once, however many of its matches a condition or an order reads', async () => {
  const withItems = 'from orders | where has(items.kind)';
  expect(await data.rows(`${withItems} | sort id | select amount`)).toEqual([[100], [100]]);
  expect(await data.rows(`${withItems} | limit 10 | measure sum(amount)`)).toEqual([[200]]);
  expect(await data.rows('from orders | sort items.kind desc, id desc | select id')).toEqual([[2], [1], [3]]);
  expect(await data.rows(`${withItems} | sort id, items.kind | select id, items.kind`)).toEqual([
    [1, 'book'],
    [1, 'book'],
    [1, 'pen'],
    [2, 'pen'],
  ]);
});

test('a field keeps its name beside a joined one, and an item of a list is named after the list', async () => {
  const { columns } = await data.ask('from orders | select customers.id, id, customers.more.tags[0]');
  expect(columns.map(({ name }) => name)).toEqual(['customers_id', 'id', 'tags_0']);
});

test("a dataset's measure after a limit is refused with where to put it", async () => {
  await expect(data.ask('from orders | limit 2 | measure average')).rejects.toThrow('before any "limit"');
});

test('in any snowflake, each row counts once in each group that it reaches', async () => {
  const numbered = (row) =>
    fc.array(row, { maxLength: 8 }).map((rows) => rows.map((cells, id) => [id, ...cells]));
  const shops = fc.record({
    customers: numbered(fc.tuple(fc.constantFrom('north', 'south'), fc.nat(2))),
    orders: numbered(fc.tuple(fc.nat(5), fc.nat(2))),
    items: fc.array(fc.tuple(fc.nat(5), fc.constantFrom('book', 'pen')), { maxLength: 12 }),
  });
  const sum = (rows, at) => (rows.length > 0 ? rows.reduce((total, row) => total + row[at], 0) : null);
  await fc.assert(
    fc.asyncProperty(shops, async (given) => {
      await shop(given);
      const paths = given.items.map((item) => {
        const order = given.orders[item[0]];
        return { item, order, customer: given.customers[order?.[1]] };
      });
      const expected = ['book', 'pen'].flatMap((kind) =>
        ['north', 'south', null].flatMap((region) => {
          const own = paths.filter(
            ({ item, customer }) => item[1] === kind && (customer?.[1] ?? null) === region,
          );
          const [orders, customers] = ['order', 'customer'].map((name) =>
            [...new Set(own.map((path) => path[name]))].filter(Boolean),
          );
          return own.length > 0
            ? [[kind, region, own.length, orders.length, sum(orders, 2), sum(customers, 2)]]
            : [];
        }),
      );
      const measures = 'count(), orders.placed, sum(orders.amount), sum(orders.customers.credit)';
      expect(await data.rows(`from items | by kind, orders.customers.region measure ${measures}`)).toEqual(
        expected,
      );
    }),
    { seed: 1, numRuns: 15 },
  );
});

describe('a viewer', () => {
  const limitedTo = (condition) => ({ viewer: { filters: [{ dataset: 'customers', condition }] } });

  test('Q2: is limited through joins that the query does not name', async () => {
    const south = limitedTo('region == "south"');
    expect(await data.rows('from orders | measure sum(amount), distinct(customer)', south)).toEqual([
      [40, 1],
    ]);
    expect(await data.rows('from orders | select id', south)).toEqual([[3]]);
    expect(await data.rows('from items | measure count()', south)).toEqual([[0]]);
    expect(await data.rows('from items | measure count()', limitedTo('region == "north"'))).toEqual([[4]]);
    expect(await data.rows('from customers | by region measure orders.placed', south)).toEqual([
      ['south', 1],
    ]);
  });

  test('Q2: gets no rows without the attribute that a row filter reads, and is told why', async () => {
    await shop(usual, { rowFilters: ['region in viewer.regions'] });
    const text = 'from orders | select amount';
    expect(await data.rows(text, { viewer: { attributes: { regions: ['south', 'east'] } } })).toEqual([[40]]);
    expect(await data.ask(text, { viewer: {} })).toMatchObject({
      rows: [],
      notices: [expect.stringContaining('regions, which is not set')],
    });
    expect(await data.rows(text)).toHaveLength(3);
  });

  test('is refused while a joined table, which may hold the row filter, is missing', async () => {
    data.datasets.delete('customers');
    await expect(data.ask('from items', { viewer: {} })).rejects.toThrow('no dataset customers');
    expect(await data.rows('from items')).toHaveLength(4);
  });

  test('is refused a dataset that none of their filters reaches', async () => {
    await data.add('salaries', { amount: 'number' }, [[1]]);
    await expect(data.ask('from salaries', limitedTo('region == "south"'))).rejects.toThrow(
      'none of your filters',
    );
  });

  test('cannot read a masked id from the other side of its join', async () => {
    const viewer = { masked: [{ dataset: 'orders', field: 'customer' }] };
    const text = 'from orders | where id == 3 | select customer, customers.id, customers.region';
    expect(await data.rows(text, { viewer })).toEqual([[null, null, 'south']]);
  });

  test.each(['lower(region)', 'day(region)'])(
    'is refused the mask %s, which would hide nothing',
    async (field) => {
      const viewer = { masked: [{ dataset: 'customers', field }] };
      await expect(data.ask('from customers', { viewer })).rejects.toThrow('Name a field');
    },
  );

  test('cannot read a masked field by any other name, though a row filter can', async () => {
    const viewer = {
      masked: [{ dataset: 'customers', field: 'email' }],
      filters: [{ dataset: 'customers', condition: 'email == "a@example.com"' }],
    };
    expect(await data.rows('from customers', { viewer })).toEqual([[1, 'north', 500, null, null, false]]);
    expect(await data.rows('from orders | by customers.more.email measure count()', { viewer })).toEqual([
      [null, 2],
    ]);
    expect(await data.rows('from customers | where starts_with(email, "a") | select id', { viewer })).toEqual(
      [],
    );
  });
});
