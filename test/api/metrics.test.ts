import { sharedServer, type TestServer } from '../support/server.js';
import { exposure, purchase, Trial } from '../support/trial.js';

let server: TestServer;
beforeAll(async () => void (server = await sharedServer()));
afterAll(() => server.remove());

const value = 'properties.amount';
const revenue = { key: 'revenue', kind: 'sum', event: 'purchase', value };
const bought = { key: 'bought', kind: 'conversion', event: 'purchase' };

const at = (time: string) => `2026-06-${time}:00Z`;
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();
const track = (userId, event, properties = {}, timestamp?) => ({
  type: 'track',
  userId,
  event,
  properties,
  timestamp,
});
const many = (count: number, make) => Array.from({ length: count }, (_, index) => make(index)).flat();

describe('windows', () => {
  test('X1: a window opens at the first exposure, and a repeat neither moves nor extends it', async () => {
    const trial = await Trial.create(server, {}, [{ ...revenue, window: '24h' }]);
    await trial.send([
      exposure('u1', 'a', at('01T10:00')),
      exposure('u1', 'a', at('03T10:00')),
      purchase('u1', 5, at('01T09:59')),
      purchase('u1', 7, at('01T10:00')),
      purchase('u1', 11, at('02T10:00')),
      purchase('u1', 9, at('03T11:00')),
    ]);
    expect(await trial.figures()).toEqual({ units: [1, 0], revenue: [7, null] });
  });

  test('X2: units inside their window are left out of the metric, and counted', async () => {
    const trial = await Trial.create(server, {}, [{ ...bought, window: '7d' }]);
    await trial.send([
      ...many(100, (index) => [
        exposure(`old${index}`, 'a', hoursAgo(240)),
        exposure(`new${index}`, 'a', hoursAgo(1)),
      ]),
      ...many(20, (index) => purchase(`old${index}`, 1, hoursAgo(200))),
    ]);
    expect(await trial.figures()).toEqual({ units: [200, 0], bought: [0.2, null] });
    expect((await trial.read()).metrics[0].pending).toBe(100);
  });
});

test('each kind of metric gives the figure worked out by hand', async () => {
  const trial = await Trial.create(server, {}, [
    { key: 'basket', kind: 'mean', event: 'purchase', value },
    { key: 'once', kind: 'sum', event: 'purchase', value, oncePer: 'properties.order' },
    {
      key: 'pro',
      kind: 'count',
      event: 'purchase',
      filter: 'properties.plan == "pro" and properties.amount > 10',
    },
    { key: 'trusted', kind: 'sum', event: 'purchase', value, serverOnly: true },
    {
      key: 'per-page',
      kind: 'ratio',
      numerator: { event: 'purchase', value },
      denominator: { event: 'page' },
    },
    { key: 'back', kind: 'retention', event: 'page', after: '1d', window: '1d' },
    { key: 'median', kind: 'quantile', event: 'purchase', value, percentile: 50 },
    { key: 'median-unit', kind: 'quantile', event: 'purchase', value, percentile: 50, per: 'unit' },
    { key: 'flow', kind: 'funnel', steps: [{ event: 'page' }, { event: 'cart' }, { event: 'purchase' }] },
  ]);
  const page = (userId, time) => ({ type: 'page', userId, timestamp: at(time) });
  await trial.send([
    ...['u1', 'u2', 'u3', 'u4'].map((id) => exposure(id, 'a', at('01T10:00'))),
    page('u1', '01T10:01'),
    track('u1', 'cart', {}, at('01T10:02')),
    track('u1', 'purchase', { amount: 30, order: 'o1', plan: 'pro' }, at('01T10:03')),
    track('u1', 'purchase', { amount: 30, order: 'o1', plan: 'pro' }, at('01T10:04')),
    track('u2', 'cart', {}, at('01T10:01')),
    page('u2', '01T10:02'),
    track('u2', 'purchase', { amount: 10, plan: 'pro' }, at('01T10:03')),
    page('u3', '02T10:00'),
    page('u3', '02T11:00'),
    page('u4', '03T10:00'),
  ]);
  await trial.send([track('u3', 'purchase', { amount: 2 }, at('02T12:00'))], trial.project.clientKey);
  const means = {
    basket: 18,
    once: 10.5,
    pro: 0.5,
    trusted: 17.5,
    'per-page': 14.4,
    back: 0.25,
    median: 20,
    'median-unit': 6,
    flow: 0.25,
  };
  expect(await trial.figures()).toEqual({
    units: [4, 0],
    ...Object.fromEntries(Object.entries(means).map(([key, mean]) => [key, [expect.closeTo(mean, 9), null]])),
  });
});

test('X7: one cap, from the units that bought, applies to all variants', async () => {
  const trial = await Trial.create(server, {}, [{ ...revenue, cap: 99 }]);
  await trial.send([
    ...many(1000, (index) => exposure(`u${index}`, index % 2 ? 'b' : 'a')),
    ...[10, 20, 30, 40, 1040].map((amount, index) => purchase(`u${index}`, amount)),
  ]);
  // The 99th percentile of five values is 96% of the way from the fourth to the fifth.
  expect((await trial.read()).metrics[0].cap).toBeCloseTo(1000, 9);
  expect((await trial.figures()).revenue).toEqual([
    expect.closeTo(1040 / 500, 9),
    expect.closeTo(60 / 500, 9),
  ]);
});

test('X8: a late purchase and an earlier exposure count at the next refresh, as does a metric added later', async () => {
  const trial = await Trial.create(server, {}, [revenue]);
  await trial.send([
    exposure('u1', 'a', at('01T10:00')),
    exposure('u2', 'b', at('05T10:00')),
    purchase('u2', 4, at('04T10:00')),
  ]);
  expect(await trial.figures()).toEqual({ units: [1, 1], revenue: [0, 0] });
  const before = new Date().toISOString();
  await trial.send([purchase('u1', 3, at('02T10:00')), exposure('u2', 'b', at('03T10:00'))]);
  expect(await trial.figures()).toEqual({ units: [1, 1], revenue: [3, 4] });
  expect((await trial.read()).asOf >= before).toBe(true);

  await server.ok('POST', `${trial.project.path}/metrics`, bought);
  await trial.edit({ goals: ['revenue', 'bought'] });
  expect(await trial.figures()).toEqual({ units: [1, 1], revenue: [3, 4], bought: [1, 1] });
});

describe('sign-in', () => {
  test.each([
    ['identify', { type: 'identify', userId: 'u9', anonymousId: 'anon-7' }],
    ['alias', { type: 'alias', userId: 'u9', previousId: 'anon-7' }],
  ])("A7: after %s, a purchase with only the user's id counts for the anonymous unit", async (_, signIn) => {
    const trial = await Trial.create(server, { unit: 'anonymousId' }, [revenue]);
    const decide = async (context) =>
      (await server.request('POST', '/v1/decide/trial', trial.project.serverKey, { context })).body.variant;
    const variant = await decide({ anonymousId: 'anon-7' });
    const only = (figure, other) => (variant === 'a' ? [figure, other] : [other, figure]);
    await trial.send([purchase('u9', 25)]);
    expect(await trial.figures()).toEqual({ units: only(1, 0), revenue: only(0, null) });

    await trial.send([signIn]);
    expect(await decide({ anonymousId: 'anon-7', userId: 'u9' })).toBe(variant);
    expect(await trial.figures()).toEqual({ units: only(1, 0), revenue: only(25, null) });
  });
});

test('history before the exposure narrows the interval, and turning that off gives the plain means', async () => {
  const trial = await Trial.create(server, {}, [revenue]);
  // Each unit spends what it did before, give or take 1, and 2 more in b.
  await trial.send(
    many(400, (index) => {
      const [id, habit, isB] = [`u${index}`, 10 + ((index >> 2) % 50), index % 2 === 1];
      return [
        purchase(id, habit, at('05T10:00')),
        exposure(id, isB ? 'b' : 'a', at('10T10:00')),
        purchase(id, habit + (index % 4 < 2 ? 1 : -1) + (isB ? 2 : 0), at('11T10:00')),
      ];
    }),
  );
  const comparison = async () => (await trial.read()).metrics[0].comparisons[0];
  expect(await comparison()).toMatchObject({
    verdict: 'better',
    difference: { estimate: expect.closeTo(2, 9) },
  });
  await trial.edit({ varianceReduction: false });
  expect(await comparison()).toMatchObject({ verdict: 'flat', controlMean: 34.5, mean: 36.5 });
});

test.each([
  [{ filter: 'plan == "pro"' }, /plan is not part of an event.*properties\.NAME/],
  [{ filter: 'rollout(5)' }, /cannot be computed in a query/],
  [{ filter: 'properties.plan = ' }, /line 1, column 17/],
  [{ window: 7 }, /such as 30m, 24h, 7d/],
  [{ cap: 0.99 }, /such as 99/],
])('%j is refused with the reason', async (fields, reason) => {
  const { path } = await server.project();
  const { status, body } = await server.api('POST', `${path}/metrics`, { ...revenue, ...fields });
  expect([status, body.detail]).toEqual([400, expect.stringMatching(reason)]);
});
