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
  })) {
    expect((await resultOf(key)).variants[1].recommendation).toBe(recommendation);
  }
  const [ranking] = (await resultOf('search-ranking')).metrics[0].comparisons;
  expect(ranking).toMatchObject({ controlMean: expect.closeTo(0.95, 2), mean: expect.closeTo(0.98, 2) });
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

test('a seeding that did not reach its end is redone, with nothing counted twice', async () => {
  const { variants } = await resultOf('endless-scroll');
  await server.ok('DELETE', `${experiments}/free-shipping-banner`);
  await server.stop();
  const database = new PGlite(join(server.folder, 'configuration'));
  await database.exec('DELETE FROM demo_seedings');
  await database.close();
  await server.start();
  expect(await server.ok('GET', experiments)).toHaveLength(5);
  expect((await resultOf('endless-scroll')).variants).toEqual(variants);
});

test('a deleted demo does not come back', async () => {
  await server.ok('DELETE', '/projects/demo');
  await server.stop();
  await server.start();
  expect(await server.ok('GET', '/projects')).toMatchObject([{ key: 'default' }]);
});
