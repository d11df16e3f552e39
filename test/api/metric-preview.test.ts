import { sharedServer, type TestProject, type TestServer } from '../support/server.js';
import { sendTenVisitors } from '../support/ten-visitors.js';

let server: TestServer;
let project: TestProject;
beforeAll(async () => {
  server = await sharedServer();
  project = await server.project();
  await sendTenVisitors(server, project);
});
afterAll(() => server.remove());

const preview = (metric: object, options = {}, { environment } = project) =>
  server.api('POST', `${environment}/metrics/preview`, { metric: { key: 'm', ...metric }, ...options });

const [visit, purchase] = [{ event: 'visit' }, { event: 'purchase' }];
const amounts = { ...purchase, value: 'properties.amount' };

test.each([
  [{ kind: 'conversion', ...purchase }, 0.3, { units: 10, events: 5, pending: 0, cap: null }],
  [{ kind: 'conversion', ...purchase, filter: 'properties.plan == "pro"' }, 0.2, { events: 3 }],
  [{ kind: 'conversion', event: 'Purchase' }, 0, { units: 10, events: 0 }],
  [{ kind: 'count', ...purchase, window: '1d' }, 4 / 8, { units: 8, pending: 2 }],
  [{ kind: 'sum', ...amounts }, 7, { skippedValues: 1 }],
  [{ kind: 'sum', ...amounts, cap: 50 }, 6.5, { cap: 35 }],
  [{ kind: 'mean', ...amounts, oncePer: 'properties.order_id' }, 20, { events: 4 }],
  [{ kind: 'ratio', numerator: amounts, denominator: visit }, 7, { events: 15 }],
  [{ kind: 'retention', ...purchase, after: '1d' }, 1 / 8, { pending: 2 }],
  [{ kind: 'quantile', ...amounts, percentile: 50 }, 15, { skippedValues: 1 }],
  [{ kind: 'funnel', steps: [visit, purchase] }, 0.3, { units: 10 }],
])('%j comes to %d', async (metric, value, rest) => {
  expect((await preview(metric)).body).toMatchObject({ value: expect.closeTo(value, 9), ...rest });
});

test('it covers only the recent units of one environment', async () => {
  const mean = { kind: 'mean', ...amounts };
  const nothing = { value: null, units: 0, events: 0 };
  expect((await preview(mean, { days: 1 })).body).toMatchObject({ ...nothing, units: 2 });
  expect((await preview(mean, { unit: 'accountId' })).body).toMatchObject(nothing);
  expect((await preview(mean, {}, await server.project())).body).toMatchObject(nothing);
});

test('a faulty filter is refused at its field', async () => {
  const { body } = await preview({ kind: 'count', ...purchase, filter: 'plan == "pro"' });
  expect(body.faults).toEqual([
    { path: 'metric.filter', message: expect.stringContaining('properties.NAME') },
  ]);
});

test("an event's fields have the types that most of its events give them", async () => {
  expect(await server.ok('GET', `${project.environment}/metrics/fields?event=purchase`)).toEqual([
    { key: 'properties.order_id', path: ['properties', 'order_id'], type: 'text' },
    { key: 'properties.amount', path: ['properties', 'amount'], type: 'number' },
    { key: 'properties.plan', path: ['properties', 'plan'], type: 'text' },
  ]);
});
