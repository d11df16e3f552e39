import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { startServer, type TestServer } from '../support/server.js';

const withDemo = { parameters: ['--demo'] };
const experiments = '/projects/demo/environments/production/experiments';

let server: TestServer;
beforeAll(async () => void (server = await startServer(withDemo)));
afterAll(() => server.remove());

const resultOf = (key: string) => server.ok('GET', `${experiments}/${key}/results`);

test('the demo is labelled as simulated and tells each of its stories', async () => {
  expect(await server.ok('GET', '/projects')).toContainEqual(
    expect.objectContaining({ key: 'demo', simulated: true }),
  );
  expect((await server.ok('GET', `${experiments}/free-shipping-banner`)).status).toBe('draft');
  for (const [key, recommendation] of Object.entries({
    'search-ranking': 'ship',
    'checkout-button': 'keep_running',
    'short-sign-up': 'unhealthy',
    'endless-scroll': 'roll_back',
    'picked-for-you': 'ship',
    'rounded-photos': 'no_difference',
  })) {
    expect((await resultOf(key)).variants[1].recommendation).toBe(recommendation);
  }
  const [ranking] = (await resultOf('search-ranking')).metrics[0].comparisons;
  expect(ranking).toMatchObject({ controlMean: expect.closeTo(0.95, 2), mean: expect.closeTo(0.98, 2) });
});

const covering = ({ lower, upper }: { lower: number; upper: number }, truth: number) =>
  lower < truth && truth < upper;

test('the winner finds the simulated lift with less traffic, and its guardrail holds', async () => {
  const { health, metrics } = await resultOf('picked-for-you');
  const [revenue, orderValue, repeatOrders] = metrics;
  expect(health.warnings).toEqual([]);
  // 25% more orders from the three in five who are on a phone.
  expect(covering(revenue.comparisons[0].lift, 0.15)).toBe(true);
  expect(revenue.comparisons[0].adjustment.varianceSaved).toBeGreaterThan(0.25);
  expect(orderValue.comparisons[0].guardrail).toBe('safe');
  // The last 7 of 28 days' 4,000 visitors.
  expect(repeatOrders.pending).toBeCloseTo(1000, -1);
});

test("the winner's effect is found on phones alone", async () => {
  const { levels, heterogeneity } = await server.ok(
    'GET',
    `${experiments}/picked-for-you/breakdown?by=device`,
  );
  const verdicts = levels.map(({ value, metrics }) => [value, metrics[0].comparisons[0].verdict]);
  expect(Object.fromEntries(verdicts)).toEqual({ mobile: 'better', desktop: 'flat' });
  expect(heterogeneity[0].differs).toBe(true);
});

test('the harmed guardrail overrules a goal that is better', async () => {
  const [views, loadTime] = (await resultOf('endless-scroll')).metrics.map(
    ({ comparisons }) => comparisons[0],
  );
  expect([views.verdict, loadTime.guardrail]).toEqual(['better', 'breached']);
  expect(covering(loadTime.lift, 850 / 600 - 1)).toBe(true);
});

test('the broken split is traced to its browser', async () => {
  const { health } = await resultOf('short-sign-up');
  expect(health.sampleRatio.ok).toBe(false);
  expect(health.warnings.join(' ')).toMatch(/browser.*Safari|Safari.*browser/);
});

test("the demo's decisions have requests to backtest", async () => {
  const path = '/projects/demo/environments/production/decisions/loan-offer';
  const { changes, requests } = await server.ok('POST', `${path}/backtest`, {
    rules: 'if profile.credit_score >= 0 then "any" else "none"',
  });
  expect(requests).toBe(2000);
  expect(changes.map(({ from }) => from.value)).toEqual(
    expect.arrayContaining(['none', 'basic', 'plus', 'gold']),
  );
});

test("every tile of the demo's board has rows", async () => {
  const path = '/projects/demo/environments/production/boards/shop';
  const { tiles } = await server.ok('GET', path);
  for (const { key } of tiles)
    expect([key, (await server.ok('POST', `${path}/tiles/${key}/query`, {})).rows[0]]).toEqual([
      key,
      expect.arrayContaining([expect.any(Number)]),
    ]);
  expect(tiles).toHaveLength(7);
});

test('a seeding that did not reach its end is redone, with nothing counted twice', async () => {
  const { variants } = await resultOf('endless-scroll');
  await server.ok('DELETE', `${experiments}/free-shipping-banner`);
  await server.stop();
  const database = new PGlite(join(server.folder, 'configuration'));
  await database.exec('DELETE FROM demo_seedings');
  await database.close();
  await server.start();
  expect(await server.ok('GET', experiments)).toHaveLength(7);
  expect((await resultOf('endless-scroll')).variants).toEqual(variants);
});

test('a deleted demo does not come back', async () => {
  await server.ok('DELETE', '/projects/demo');
  await server.stop();
  await server.start();
  expect(await server.ok('GET', '/projects')).toMatchObject([{ key: 'default' }]);
});
