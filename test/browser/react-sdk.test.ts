import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderToString } from 'react-dom/server';
import { useDashboard } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { shop } from '../support/react-shop.js';
import { eventually, useSite } from '../support/site.js';

const ui = useDashboard();
const site = useSite(ui);
const root = join(__dirname, '../..');

beforeAll(() => {
  site.files['/shop.js'] = bundle(join(root, 'test/support/react-shop-page.ts'));
});

const variantOf = (bootstrap, key) => bootstrap.answers[key].variant;
const shown = (page, id = 'button') => page.locator(`#${id}`).innerText();

async function bootstrapFor(context) {
  return { context, ...(await site.owner.post('/v1/decide', { context }, site.project.clientKey)).body };
}

/** Renders on the server and hydrates. `changes` counts changes to the page, and `logged` holds React's complaints. */
async function hydrate(options) {
  site.files['/shop'] =
    `<div id="root">${renderToString(shop({ options }))}</div><script src="/shop.js"></script>`;
  const page = await site.tab(undefined, '/shop');
  await page.evaluate(`changes = 0; logged = [];
    console.error = (...parts) => logged.push(parts.join());
    const element = document.getElementById('root');
    new MutationObserver(() => changes++).observe(element, { subtree: true, childList: true, characterData: true });
    options = ${JSON.stringify(options)};
    app = hydrateRoot(element, shop({ options })); 0`);
  await page.waitForFunction('window.liftgate && document.cookie');
  await page.evaluate('liftgate.refresh()');
  return page;
}

test('a bootstrapped page hydrates unchanged, and logs once what was committed and shown', async () => {
  for (const key of ['button', 'dialog', 'abandoned']) await site.experiment(key, { unit: 'anonymousId' });
  const bootstrap = await bootstrapFor({ anonymousId: 'a1' });
  const exposure = (key) => `${key} a1 ${variantOf(bootstrap, key)}`;
  expect(renderToString(shop({ options: { ...site.options, bootstrap } }))).toContain(
    `<p id="button">${bootstrap.answers.button.value}</p>`,
  );
  expect(site.proxy.requests).toEqual([]);

  const page = await hydrate({ ...site.options, bootstrap });
  await page.evaluate('liftgate.flush()');
  expect(await page.evaluate('[changes, logged, document.cookie]')).toEqual([0, [], 'liftgate_id=a1']);
  expect(await site.exposures()).toEqual([exposure('button')]);

  await page.getByText('Open').click();
  await page.getByText('Loading').waitFor();
  await page.evaluate('liftgate.flush()');
  expect(await site.exposures()).toEqual([exposure('button'), exposure('dialog')]);
});

test('without a bootstrap it hydrates with fallbacks whatever is cached, follows changes, and stops on unmount', async () => {
  await site.experiment('button');
  const options = { ...site.options, context: { userId: 'u1' }, refreshIntervalMs: 50 };
  await (await site.tab(options)).close();
  const page = await hydrate(options);
  expect(site.files['/shop']).toContain('<main data-ready="false"><p id="button">fallback</p>');
  await page.locator('main[data-ready=true]').waitFor();
  const { answers } = await bootstrapFor({ userId: 'u1' });
  expect([await shown(page), await page.evaluate('logged')]).toEqual([answers.button.value, []]);

  const chosen = answers.button.variant === 'a' ? 'b' : 'a';
  await site.owner.ok('PATCH', 'experiments/button', { status: 'stopped', chosen });
  await eventually(async () => expect(await shown(page)).toBe(chosen.toUpperCase()));

  await page.evaluate(`unmounting = true; app.unmount(); liftgate.refresh()`);
  await eventually(async () => expect(JSON.stringify(await site.events())).toContain('"last"'));
  const asked = site.proxy.to('/v1/decide').length;
  await page.evaluate(
    `dispatchEvent(new Event('focus')); new Promise((resolve) => setTimeout(resolve, 200))`,
  );
  expect(site.proxy.to('/v1/decide')).toHaveLength(asked);
  expect(await site.exposures()).toEqual([`button u1 ${answers.button.variant}`]);
});

test("another user's bootstrap takes over without a request, and logs nothing for the last user", async () => {
  for (const key of ['button', 'account']) await site.experiment(key);
  const [first, second] = [await bootstrapFor({ userId: 'u1' }), await bootstrapFor({ userId: 'u2' })];
  const page = await hydrate({ ...site.options, bootstrap: first });
  site.proxy.fault = ({ path }) => path === '/v1/decide' && 'hang';
  await page.evaluate(
    `app.render(shop({ extra: 'account', options: { ...options, bootstrap: ${JSON.stringify(second)} } }))`,
  );
  await eventually(async () => {
    await page.evaluate('liftgate.flush()');
    expect((await site.exposures()).sort()).toEqual([
      `account u2 ${variantOf(second, 'account')}`,
      `button u1 ${variantOf(first, 'button')}`,
      `button u2 ${variantOf(second, 'button')}`,
    ]);
  });
  expect(await shown(page, 'account')).toBe(second.answers.account.value);

  const give = (context) =>
    page.evaluate(
      `app.render(shop({ options: { ...options, ...${JSON.stringify({ bootstrap: second, context })} } }))`,
    );
  const hasContext = (context) =>
    eventually(async () =>
      expect(await page.evaluate('liftgate.context()')).toEqual({
        ...context,
        anonymousId: expect.any(String),
      }),
    );
  await give({ theme: 'dark' });
  await hasContext({ userId: 'u2', theme: 'dark' });
  await give({ userId: 'u3' });
  await hasContext({ userId: 'u3' });
  expect(await page.evaluate(`liftgate.peek('button').code`)).toBe('PROVIDER_NOT_READY');
  await give({});
  await hasContext({});
});

test("identify and flush wait for the server in a child's first effect, which runs before the provider's", async () => {
  await site.experiment('button');
  site.files['/shop'] = '<div></div><script src="/shop.js"></script>';
  const page = await site.tab(undefined, '/shop');
  const outcome = await page.evaluate(`new Promise((resolve) => {
    const onMount = ({ identify, peek, track, flush }) => {
      track('opened');
      resolve(Promise.all([identify('u1').then(() => peek('button').reason), flush()]));
    };
    createRoot(document.querySelector('div')).render(shop({ options: ${JSON.stringify(site.options)}, onMount }));
  })`);
  expect(outcome).toEqual(['SPLIT', true]);
});

test('a bootstrap without answers does not make the page ready', () => {
  const bootstrap = { context: {}, answers: {} };
  expect(renderToString(shop({ options: { ...site.options, bootstrap } }))).toContain('data-ready="false"');
});

test('with the testing client, hooks serve fixed answers, follow changes and record what is shown', async () => {
  site.files['/shop'] = '<div></div><script src="/shop.js"></script>';
  const page = await site.tab(undefined, '/shop');
  await page.evaluate(`client = createTestBrowserClient({ button: variant('bold', 'Buy now') }, { userId: 'u1' });
    createRoot(document.querySelector('div')).render(shop({ client }))`);
  expect([await shown(page), await shown(page, 'dialog')]).toEqual(['Buy now', 'fallback']);
  await page.evaluate(`client.set({ button: 'Pay' })`);
  await page.getByText('Pay').waitFor();
  expect(await page.evaluate('client.exposures')).toMatchObject([
    { experiment: 'button', variant: 'bold', unit: 'u1' },
  ]);
});

test("the build keeps 'use client'", () => {
  for (const format of ['esm', 'cjs'])
    expect(readFileSync(join(root, `sdk/dist/${format}/react/index.js`), 'utf8')).toMatch(
      /^("use strict";\s)?'use client';/,
    );
});

test("the dashboard's code runs in a page, where its preview link shows a draft's variant and logs nothing", async () => {
  const variants = [
    { key: 'a', value: 'A' },
    { key: 'b', value: '</script>' },
  ];
  await site.experiment('button', { status: 'draft', variants, control: 'b' });
  await site.owner.publish('label', 'if enrolled("button") then experiment("button") else "none"', {
    public: true,
  });
  await ui.signIn();
  await ui.open(`/projects/${site.project.key}/production/experiments/button/setup?code=browser`);
  await ui.press('Create a client key and fill it in');
  await ui.sees('Copy it now');
  site.files['/cart'] = await ui.page.getByRole('group', { name: 'Snippet' }).innerText();
  await ui.fill({ "Your page's address": `${site.url}/cart?from=mail` });
  const link = await ui.page.getByRole('link', { name: 'Preview a' }).getAttribute('href');
  await ui.photograph('set-up-browser');
  await ui.page.getByText('React', { exact: true }).click();
  await ui.sees('LiftgateProvider');
  const app = join(ui.server.folder, 'app.jsx');
  symlinkSync(join(root, 'node_modules'), join(ui.server.folder, 'node_modules'));
  const mount = `import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('div')).render(<App />);`;
  writeFileSync(app, `${await ui.page.getByRole('group', { name: 'Snippet' }).innerText()}\n${mount}`);
  site.files['/app.js'] = bundle(app);
  site.files['/app'] = '<div></div><script src="/app.js"></script>';

  const page = await site.tab();
  const visit = async (url) => (await Promise.all([page.waitForEvent('console'), page.goto(url)]))[0].text();
  expect(await visit(`${site.url}/cart`)).toBe('null </script>');
  await page.goto('about:blank');
  await eventually(async () => expect(await site.events()).toMatchObject([{ type: 'identify' }]));
  expect(await visit(link)).toBe('a A');

  await page.goto(`${site.url}/app`);
  await page.getByText('"A"').waitFor();

  await site.owner.ok('PATCH', 'experiments/button', { status: 'running' });
  await page.goto(site.url);
  await site.start(page, { context: { userId: 'u1' } });
  expect(
    await page.evaluate(`liftgate.track('purchase'); [liftgate.decide('label'), liftgate.status()]`),
  ).toMatchObject([
    { value: 'A', exposures: [] },
    { preview: { experiment: 'button', variant: 'a' }, queued: 0 },
  ]);
  await page.goto(`${site.url}/?liftgate-preview=off`);
  await site.start(page, { context: { userId: 'u1' } });
  expect(await page.evaluate(`liftgate.peek('button').reason`)).toBe('SPLIT');
  expect(await site.events()).toHaveLength(1);
});

test('a preview link opens nothing private, and one that is not honoured leaves the page as it is', async () => {
  await site.experiment('button');
  await site.experiment('secret', { public: false });
  const tokensOf = async (key) => (await site.owner.ok('GET', `experiments/${key}/previews`)).tokens;
  expect(await tokensOf('secret')).toEqual([]);
  const [{ token }] = await tokensOf('button');
  const ask = async (key) => (await site.owner.post('/v1/decide', { context: {}, preview: token }, key)).body;
  expect((await ask((await ui.server.project()).clientKey)).preview).toBeNull();

  const page = await site.tab({ context: { userId: 'u1' } }, `/?liftgate-preview=x${token}`);
  const variant = await page.evaluate(`liftgate.decide('button').variant`);
  await page.evaluate('liftgate.flush()');
  expect(await site.exposures()).toEqual([`button u1 ${variant}`]);
  expect(await page.evaluate('errors')).toEqual([expect.stringContaining('preview link has expired')]);

  await site.owner.ok('PATCH', 'experiments/button', { public: false });
  expect(await ask(site.project.clientKey)).toEqual({ answers: {}, preview: null });
});
