import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { useDashboard } from '../support/browser.js';
import { cleanVariables, liftgate } from '../support/cli.js';
import { startProxy } from '../support/fault-proxy.js';
import { freePort } from '../support/free-port.js';
import { eventually, userAgent } from '../support/site.js';

jest.setTimeout(600_000);

const ui = useDashboard({});
const env = { ...cleanVariables(), NODE_ENV: undefined, NEXT_TELEMETRY_DISABLED: '1' };
const running = [];
let down;

const npm = (example, ...parameters) =>
  promisify(execFile)('npm', ['--prefix', '.', ...parameters], { cwd: `examples/${example}`, env });

async function start(example, parameters, variables) {
  const PORT = String(await freePort());
  const child = spawn(process.execPath, parameters, {
    cwd: `examples/${example}`,
    env: { ...env, LIFTGATE_URL: ui.server.url, PORT, ...variables },
    stdio: 'ignore',
  });
  running.push(child);
  const url = `http://127.0.0.1:${PORT}`;
  await eventually(() => fetch(url));
  return { child, url };
}

beforeAll(async () => {
  down = await startProxy(ui.server.url);
  down.fault = 'reset';
});
afterAll(() => down.stop());
afterEach(() => running.splice(0).forEach((child) => child.kill('SIGKILL')));

describe('the backend', () => {
  const offer = async ({ url }, query) => (await fetch(`${url}/offer?${query}`)).json();

  beforeAll(() => {
    // npm would keep its copy of an earlier build of the SDK.
    rmSync('examples/backend/node_modules', { recursive: true, force: true });
    return npm('backend', 'install', '--no-audit');
  });

  test('decides from profiles, and sends its events before it ends', async () => {
    const { cli, serverKey } = await ui.server.project();
    await cli('apply', 'examples/backend/liftgate.yaml');
    await cli('import', 'examples/backend/customers.csv', '--profiles');
    const backend = await start('backend', ['server.js'], { LIFTGATE_KEY: serverKey });

    expect(await offer(backend, 'user=ada&country=DE')).toMatchObject({
      limit: 15200,
      headline: expect.any(String),
    });
    expect(await offer(backend, 'user=ben&country=SG')).toMatchObject({ limit: 2000 });
    expect(await offer(backend, 'user=cam&country=DE')).toEqual({ limit: 0, reason: 'DEFAULT' });
    await fetch(`${backend.url}/applications?user=ada`, { method: 'POST' });
    backend.child.kill('SIGTERM');
    expect(await once(backend.child, 'exit')).toEqual([0, null]);

    const { variants } = JSON.parse((await cli('results', 'loan-headline', '--json')).stdout);
    expect(variants[0].units + variants[1].units).toBe(2);
  });

  test('starts and falls back without Liftgate', async () => {
    const backend = await start('backend', ['server.js'], { LIFTGATE_URL: down.url, LIFTGATE_KEY: 'any' });
    expect(await offer(backend, 'user=ada&country=DE')).toEqual({
      limit: 0,
      reason: 'ERROR',
    });
  });
});

describe('the shop', () => {
  const labels = { control: 'Buy', bold: 'Buy now' };

  beforeAll(async () => {
    await npm('shop', 'ci', '--prefer-offline', '--ignore-scripts', '--no-audit');
    await npm('shop', 'run', 'build');
  });

  async function open(more = {}) {
    const owner = await ui.project();
    const { project } = owner;
    await project.cli('apply', 'examples/shop/liftgate.yaml');
    const keys = { LIFTGATE_KEY: project.serverKey, LIFTGATE_CLIENT_KEY: project.clientKey };
    const { url } = await start(
      'shop',
      ['node_modules/next/dist/bin/next', 'start', '--hostname', '127.0.0.1'],
      { ...keys, ...more },
    );
    const events = async (name) =>
      (await owner.ok('GET', 'events/recent')).accepted.filter(({ event }) => event === name);
    const variantOf = async (anonymousId) =>
      (await owner.post('/v1/decide/buy-button', { context: { anonymousId }, log: false })).body.variant;
    return { ...owner, url, events, variantOf };
  }

  async function visitor(anonymousId, url) {
    const page = await ui.page
      .context()
      .browser()
      .newPage({ userAgent, viewport: { width: 800, height: 450 } });
    page.on('pageerror', (error) => ui.errors.push(String(error)));
    if (anonymousId) await page.context().addCookies([{ name: 'liftgate_id', value: anonymousId, url }]);
    return page;
  }

  test('its types are up to date', async () => {
    const { stdout } = await liftgate(['types', 'examples/shop/liftgate.yaml']);
    expect(readFileSync('examples/shop/liftgate-keys.d.ts', 'utf8')).toBe(stdout);
  });

  test("a first page has its new visitor's variant, may not be cached, and logs no exposure by being rendered", async () => {
    const { url, events, variantOf } = await open();
    const responses = await Promise.all(Array.from({ length: 30 }, () => fetch(`${url}/products/teapot`)));
    const seen = new Map();
    for (const response of responses) {
      const [, id] = /^liftgate_id=([^;]+); Path=\//.exec(response.headers.get('set-cookie'));
      seen.set(id, await variantOf(id));
      expect(await response.text()).toContain(`<button>${labels[seen.get(id)]}</button>`);
      expect(response.headers.get('cache-control')).toMatch(/private.*no-store/);
    }
    expect([seen.size, new Set(seen.values()).size]).toEqual([30, 2]);
    expect((await fetch(`${url}/icon.svg`)).headers.has('set-cookie')).toBe(false);
    expect(await events('Experiment Viewed')).toEqual([]);
  });

  test('displays and purchases reach the results page, and prefetches do not', async () => {
    const { url, events, variantOf, visit, project } = await open();

    const browser = await visitor();
    let prefetched = '';
    await browser.route(/\/products\/teapot/, async (route) => {
      const response = await route.fetch();
      const text = await response.text();
      prefetched += text;
      await route.fulfill({ response });
    });
    await browser.goto(url);
    await eventually(() => expect(prefetched).toContain('Stoneware'));
    await browser.screenshot({ path: 'test/screenshots/shop-catalogue.png' });

    const ids = { control: [], bold: [] };
    for (let at = 0; ids.control.length < 3 || ids.bold.length < 2; at++)
      ids[await variantOf(`v${at}`)].push(`v${at}`);
    const visits = [
      ['control', 'Teapot'],
      ['control', null],
      ['control', null],
      ['bold', 'Kettle'],
      ['bold', 'Two cups'],
    ];
    for (const [count, [variant, product]] of visits.entries()) {
      const anonymousId = ids[variant].pop();
      const page = await visitor(anonymousId, url);
      await page.goto(url);
      await page.getByRole('link', { name: product ?? 'Teapot' }).click();
      const button = page.getByRole('button', { name: labels[variant], exact: true });
      await button.waitFor();
      await page.screenshot({ path: `test/screenshots/shop-${variant}.png` });
      if (product) {
        await button.click();
        await page.getByRole('heading', { name: 'Thank you' }).waitFor();
      }
      await eventually(async () => expect(await events('Experiment Viewed')).toHaveLength(count + 1));
      await page.context().close();
    }
    // Leaving sends whatever the page has queued.
    await browser.goto('about:blank');
    await browser.context().close();
    await eventually(async () => expect(await events('purchase')).toHaveLength(3));

    const results = JSON.parse((await project.cli('results', 'buy-button', '--json')).stdout);
    expect(results.variants).toMatchObject([
      { key: 'control', units: 3 },
      { key: 'bold', units: 2 },
    ]);
    expect(results.metrics.map(({ comparisons }) => comparisons[0])).toMatchObject([
      { controlMean: expect.closeTo(1 / 3), mean: 1 },
      { controlMean: expect.closeTo(32 / 3), mean: expect.closeTo(33) },
    ]);
    await visit('experiments/buy-button');
    await ui.sees(/33\.3\d*%/);
    await ui.sees(/^100(\.0+)?%$/);
    await ui.photograph('shop-results');
  });

  test('it sells without Liftgate', async () => {
    const { url } = await open({ LIFTGATE_URL: down.url });
    const page = await visitor();
    await page.goto(`${url}/products/teapot`);
    await page.getByRole('button', { name: 'Buy', exact: true }).click();
    await page.getByRole('heading', { name: 'Thank you' }).waitFor();
    await page.context().close();
  });
});
