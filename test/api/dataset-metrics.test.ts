import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataOf } from '../support/datasets.js';
import { expectReproduced } from '../support/reproduce.js';
import { sharedServer, type TestServer } from '../support/server.js';
import { arm, exposure, metrics, purchase, Trial } from '../support/trial.js';

let server: TestServer;

beforeAll(async () => void (server = await sharedServer()));
afterAll(() => server.remove());

const day = (ago: number) => new Date(Date.now() - ago * 86_400_000).toISOString().slice(0, 10);
const at = (ago: number, hour = 12) => `${day(ago)}T${hour}:00:00Z`;

const products = 'sku,category,cost\nb1,books,4\nb2,books,1\nt1,toys,2';
const ordersFile = (...more: string[]) =>
  [
    'ref,customer,placed,sku,quantity,price',
    `o1,u1,${at(4)},b1,2,10`,
    `o1,u1,${at(3)},b1,2,10`,
    `o2,u1,${at(3)},t1,1,50`,
    `o3,u2,${at(6)},b1,9,10`,
    `o4,u3,${at(2)},b2,3,6`,
    `o5,u3,${at(2)},gone,1,7`,
    `o6,stranger,${at(2)},b1,1,10`,
    ...more,
  ].join('\n');
const orders = {
  key: 'orders',
  time: 'placed',
  units: { userId: 'customer' },
  dimensions: [{ key: 'margin', formula: 'quantity * (price - product.cost)' }],
  joins: [{ dataset: 'products', as: 'product', field: 'sku', matches: 'sku' }],
};
const books = { dataset: 'orders', filter: 'product.category == "books"' };
const margin = { key: 'margin', kind: 'sum', ...books, value: 'margin' };

/** u1 and u2 are in the control, and u3 and u4 in the other variant. */
async function shop(metrics: { key: string }[], definition = {}) {
  const trial = await Trial.create(server, { varianceReduction: false, ...definition }, []);
  const { path } = trial.project;
  const data = dataOf(server, trial.project);
  await data.importTable('products', products);
  await data.importTable('orders', ordersFile());
  await server.ok('POST', `${path}/datasets`, orders);
  for (const metric of metrics) await server.ok('POST', `${path}/metrics`, metric);
  await trial.edit({ goals: metrics.map(({ key }) => key) });
  await trial.send(['a', 'a', 'b', 'b'].map((variant, index) => exposure(`u${index + 1}`, variant, at(5))));
  const redefine = (changes: object) =>
    server.api('PUT', `${path}/datasets/orders`, { ...orders, ...changes });
  return { trial, data, path, redefine };
}

test('a metric on a joined table gives the number of the same query, through imports and new definitions', async () => {
  const { trial, data, redefine } = await shop([margin]);
  const expectTotals = async (a: number, b: number) => {
    expect((await trial.figures()).margin).toEqual([a / 2, b / 2]);
    const query = `from orders | where ${books.filter} and has(variant["trial"]) | by variant["trial"] measure sum(margin)`;
    expect(await data.rows(query)).toEqual([
      ['a', a],
      ['b', b],
    ]);
  };
  await expectTotals(24, 15);
  await data.importTable('orders', ordersFile(`o7,u4,${at(1)},b1,1,9`));
  await expectTotals(24, 20);
  await data.importTable('products', products.replace('b1,books,4', 'b1,books,5'));
  await expectTotals(20, 19);
  await redefine({ dimensions: [{ key: 'margin', formula: 'price' }] });
  await expectTotals(20, 15);
  await trial.edit({ varianceReduction: true });
  await expectReproduced(trial, join(server.folder, 'units.csv'));

  const { usedBy } = (await data.dataset('products')).fields.find(({ path }) => path === 'category');
  expect(usedBy).toEqual(
    expect.arrayContaining([
      { kind: 'metric', key: 'margin' },
      { kind: 'experiment', key: 'trial' },
    ]),
  );
  expect((await redefine({ dimensions: [] })).body.detail).toContain('The metric "margin" reads margin');
});

test('every kind reads a dataset, beside events and through a sign-in', async () => {
  const { trial } = await shop([
    { key: 'bought', kind: 'conversion', ...books },
    { key: 'once', kind: 'sum', ...books, value: 'margin', oncePer: 'ref' },
    { key: 'early', kind: 'count', dataset: 'orders', window: '36h' },
    { key: 'price', kind: 'mean', dataset: 'orders', value: 'price' },
    { key: 'median', kind: 'quantile', dataset: 'orders', value: 'price', percentile: 50 },
    { key: 'each', kind: 'ratio', numerator: { dataset: 'orders' }, denominator: { event: 'purchase' } },
    { key: 'flow', kind: 'funnel', steps: [{ event: 'purchase' }, books] },
    { key: 'sent', kind: 'sum', dataset: 'events', value: 'properties.amount * 2', serverOnly: true },
  ] as { key: string }[]);
  await trial.send([
    purchase('u1', 5, at(4, 10)),
    { ...purchase(undefined, 7, at(1)), anonymousId: 'd3' },
    { type: 'identify', userId: 'u3', anonymousId: 'd3' },
  ]);
  await trial.send([purchase('u4', 100, at(1))], trial.project.clientKey);
  expect(await trial.figures()).toEqual({
    units: [2, 2],
    bought: [0.5, 0.5],
    once: [6, 7.5],
    early: [0.5, 0],
    price: [expect.closeTo(70 / 3), 6.5],
    median: [10, 6.5],
    each: [3, 1],
    flow: [0.5, 0],
    sent: [5, 7],
  });
});

test('a row with only a date counts from the day of the exposure on, as in a query', async () => {
  const { trial, data } = await shop([{ key: 'orders', kind: 'count', dataset: 'orders' }]);
  await data.importTable(
    'orders',
    `ref,customer,placed,sku,quantity,price\no1,u1,${day(5)},b1,1,1\no2,u3,${day(6)},b1,1,1`,
  );
  expect((await trial.figures()).orders).toEqual([0.5, 0]);
  expect(await data.rows('from orders | where has(variant["trial"]) | select ref')).toEqual([['o1']]);
});

test('a join that comes to repeat rows empties that metric alone, and the result says why', async () => {
  const { trial, data } = await shop([margin, { key: 'orders', kind: 'count', dataset: 'orders' }]);
  await data.importTable('products', `${products}\nb1,books,4`);
  expect(await trial.figures()).toMatchObject({ margin: [0, 0], orders: [1.5, 1] });
  expect((await trial.read()).health.findings).toContainEqual(
    expect.objectContaining({ metric: 'margin', message: expect.stringContaining('several of products') }),
  );
});

test('a guardrail that cannot be read holds back a winner', async () => {
  const { trial, data, path } = await shop([margin]);
  await server.ok('POST', `${path}/metrics`, metrics[0]);
  await trial.edit({ goals: ['bought'], guardrails: ['margin'] });
  await trial.send([...arm('a', 300, 30), ...arm('b', 300, 200)]);
  expect((await trial.read()).variants[1].recommendation).toBe('ship');
  await data.importTable('products', `${products}\nb1,books,4`);
  expect((await trial.read()).variants[1].recommendation).toBe('keep_running');
});

test('the final look is set aside by a change to what a metric reads, and by no other', async () => {
  const { trial, redefine } = await shop([margin], { plan: { units: 4 } });
  const mode = async () => (await trial.read()).regime.mode;
  expect(await mode()).toBe('hybrid_final');
  await redefine({ dimensions: [...orders.dimensions, { key: 'large', formula: 'price > 9' }] });
  expect(await mode()).toBe('hybrid_final');
  await redefine({ dimensions: [{ key: 'margin', formula: 'price' }] });
  expect(await mode()).toBe('hybrid_running');
});

test('a switchback gives each row to the block of its region', async () => {
  const switchback = { blockMinutes: 60, washoutMinutes: 10, region: 'city' };
  const trial = await Trial.create(server, { switchback }, []);
  const { path } = trial.project;
  const block = Date.parse(at(2)) / 3_600_000;
  const time = (minute: number) => new Date(block * 3_600_000 + minute * 60_000).toISOString();
  const rides = [
    `Oslo,r1,${time(5)},100`,
    `Oslo,r1,${time(20)},3`,
    `Oslo,r2,${time(59)},5`,
    `Rome,r3,${time(30)},7`,
  ];
  await dataOf(server, trial.project).importTable('rides', ['town,rider,began,fare', ...rides].join('\n'));
  await server.ok('POST', `${path}/datasets`, {
    key: 'rides',
    time: 'began',
    units: { city: 'town', userId: 'rider' },
  });
  await server.ok('POST', `${path}/metrics`, {
    key: 'fare',
    kind: 'ratio',
    numerator: { dataset: 'rides', value: 'fare' },
    denominator: { dataset: 'rides', distinct: 'userId' },
  });
  await trial.edit({ goals: ['fare'] });
  await trial.send([
    exposure('r1', 'a', time(1), { unit_id: `${block}:Oslo` }),
    exposure('r3', 'b', time(1), { unit_id: `${block}:Rome` }),
  ]);
  expect((await trial.figures()).fare).toEqual([4, 7]);
});

test('a metric is previewed, applied from YAML, and refused where its dataset cannot give it', async () => {
  const { trial, path } = await shop([margin]);
  const preview = await server.ok('POST', `${trial.project.environment}/metrics/preview`, { metric: margin });
  expect(preview).toMatchObject({ value: 39 / 4, units: 4, events: 3 });

  const file = join(server.folder, 'metrics.yaml');
  writeFileSync(
    file,
    `datasets: [{ key: large, from: orders, filter: price > 9 }]
metrics: [{ key: large, kind: count, dataset: large }]`,
  );
  expect(await trial.project.cli('apply', file)).toMatchObject({ code: 0 });
  await trial.edit({ goals: ['large'] });
  expect((await trial.figures()).large).toEqual([1.5, 0]);

  for (const [fault, advice] of [
    [{ dataset: 'order' }, 'There is no dataset order'],
    [{ dataset: 'products' }, 'products has no unit'],
    [{ value: 'prise' }, 'price'],
    [{ value: 'sku' }, 'sku is not a number'],
    [{ value: 'price *' }, 'value'],
    [{ filter: 'variant["trial"] == "a"' }, 'cannot read a variant'],
    [{ event: 'purchase' }, 'an event or a dataset'],
    [{ dataset: undefined }, 'Name an event, or a dataset'],
  ] as const) {
    const { status, body } = await server.api('PUT', `${path}/metrics/margin`, { ...margin, ...fault });
    expect([status, body.detail]).toEqual([400, expect.stringContaining(advice)]);
  }
});
