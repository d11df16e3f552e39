import { createHash, createHmac } from 'node:crypto';
import { createClient } from '../../sdk/src/index.js';
import { useDashboard } from '../support/browser.js';
import { eventually, userAgent, useSite } from '../support/site.js';

const ui = useDashboard();
const site = useSite(ui);

const u1 = { context: { userId: 'u1' } };
const publish = (key, rules) => site.owner.publish(key, rules, { public: true });
const variantOf = async (key, context) =>
  (await site.owner.post(`/v1/decide/${key}`, { context, log: false })).body.variant;
const names = async () => (await site.events()).map(({ event, type }) => event ?? type);
const storage = (page) => page.evaluate('({ ...localStorage, cookie: document.cookie })');
const anonymousId = (page) => page.evaluate('liftgate.context().anonymousId');

async function onServer(use) {
  const client = await createClient({ url: ui.server.url, key: site.project.serverKey });
  return Promise.resolve(use(client)).finally(client.close);
}

/** Two user ids that get `a` and `b`. */
async function usersOf(key) {
  const found = {};
  for (let at = 0; Object.keys(found).length < 2; at++)
    found[await variantOf(key, { userId: `user-${at}` })] = `user-${at}`;
  return found as { a: string; b: string };
}

describe('answers', () => {
  test('S1: false, 0 and "" are served whether fetched, cached or bootstrapped', async () => {
    await Promise.all([publish('no', 'false'), publish('zero', '0'), publish('empty', '""')]);
    const values = `[['no', true], ['zero', 5], ['empty', 'x']].map((call) => liftgate.decide(...call).value)`;
    const page = await site.tab(u1);
    expect(await page.evaluate(values)).toEqual([false, 0, '']);
    expect(
      await page.evaluate(`[liftgate.decide('constructor', 1), liftgate.decide('zero', 'x')]`),
    ).toMatchObject([
      { value: 1, reason: 'ERROR', code: 'FLAG_NOT_FOUND' },
      { value: 'x', reason: 'ERROR', code: 'TYPE_MISMATCH' },
    ]);

    await site.proxy.stop();
    expect(await (await site.tab(u1)).evaluate(values)).toEqual([false, 0, '']);
    const bootstrap = await onServer((client) => client.bootstrap({ userId: 'u2' }));
    expect(await (await site.tab({ bootstrap })).evaluate(values)).toEqual([false, 0, '']);
  });

  test("S2: without a server, start-up ends with the user's own saved answers or the fallbacks, and recovers", async () => {
    await publish('theme', '"dark"');
    await site.tab(u1);
    site.proxy.fault = 'hang';
    const brief = { startTimeoutMs: 50, requestTimeoutMs: 500 };
    const read = `[liftgate.decide('theme', 'plain'), liftgate.status()]`;

    const returning = await site.tab({ ...u1, ...brief });
    await returning.waitForFunction('errors.length > 0');
    expect(await returning.evaluate(read)).toMatchObject([{ value: 'dark' }, { ready: true, stale: true }]);
    expect(JSON.stringify(await storage(returning))).toContain('dark');

    const stranger = await site.tab({ context: { userId: 'u1', plan: 'pro' }, ...brief });
    expect(await stranger.evaluate(read)).toMatchObject([
      { value: 'plain', code: 'PROVIDER_NOT_READY' },
      { ready: false },
    ]);
    site.proxy.heal();
    await stranger.waitForFunction(`liftgate.peek('theme').value === 'dark' && !liftgate.status().stale`);
  });

  test('S2: a bootstrap from a backend without Liftgate leaves the saved answers, or waits for the first', async () => {
    await publish('theme', '"dark"');
    const bootstrap = { context: { userId: 'u1' }, answers: {} };
    const read = `[liftgate.decide('theme', 'plain').value, liftgate.status().stale]`;
    expect(await (await site.tab({ bootstrap })).evaluate(read)).toEqual(['dark', false]);
    await site.proxy.stop();
    expect(await (await site.tab({ bootstrap })).evaluate(read)).toEqual(['dark', true]);
  });

  test('a bootstrap that lacks some of the attributes is stale, and is not saved as their answer', async () => {
    await publish('seats', 'if plan == "pro" then 50 else 1');
    const context = { userId: 'u1', plan: 'pro' };
    await site.tab({ context });
    const bootstrap = await onServer((client) => client.bootstrap({ userId: 'u1' }));
    await site.proxy.stop();
    await site.tab({ bootstrap, context });
    expect(await (await site.tab({ context })).evaluate(`liftgate.decide('seats', 0).value`)).toBe(50);
  });

  test('S3: the off switch reaches an open tab through failures, and a returning one at once', async () => {
    await publish('sale', 'true');
    const open = await site.tab({ refreshIntervalMs: 100 });
    const returning = await site.tab({ refreshIntervalMs: 3_600_000 });
    await returning.evaluate('heard = 0; void liftgate.subscribe(() => heard++)');
    site.proxy.next('/v1/decide', { status: 502 }, { status: 404 }, { status: 200 }, 'reset');
    await site.owner.ok('PUT', 'decisions/sale/switch', { enabled: false });

    await open.waitForFunction(`liftgate.peek('sale', false).reason === 'DISABLED'`);
    expect(await open.evaluate(`liftgate.decide('sale', false).value`)).toBe(false);
    expect(await open.evaluate('errors')).toContainEqual(expect.stringMatching(/CONFIG_FAILED .*status 502/));
    expect(await returning.evaluate(`liftgate.peek('sale', false).value`)).toBe(true);
    await returning.evaluate(`dispatchEvent(new Event('focus'))`);
    await returning.waitForFunction(`heard === 1 && !liftgate.peek('sale', false).value`);
  });

  test('S4: an unchanged answer is a quiet 304, and the tag covers the answer', async () => {
    await publish('seats', 'if plan == "pro" then 50 else 1');
    const page = await site.tab({ context: { userId: 'u1', plan: 'free' } });
    await page.evaluate('heard = 0; liftgate.subscribe(() => heard++); liftgate.refresh()');
    expect(await page.evaluate(`[liftgate.decide('seats', 0).value, heard, errors]`)).toEqual([1, 0, []]);
    await page.evaluate(`liftgate.identify('u1', { plan: 'pro' })`);
    expect(await page.evaluate(`liftgate.decide('seats', 0).value`)).toBe(50);
    const requests = site.proxy.to('/v1/decide');
    expect(requests.map(({ status }) => status)).toEqual([200, 304, 200]);

    const tag = { 'if-none-match': requests[1].headers['if-none-match'] };
    const ask = (plan) => site.owner.post('/v1/decide', { context: { plan } }, site.project.clientKey, tag);
    expect([(await ask('free')).status, (await ask('pro')).status]).toEqual([304, 200]);
  });

  test('S5: a late answer for the last user is dropped, and theirs never stand in', async () => {
    await site.experiment('button');
    const { a, b } = await usersOf('button');
    const page = await site.tab({});
    let release;
    site.proxy.next('/v1/decide', { until: new Promise((resolve) => (release = resolve)) });
    await page.evaluate(`first = liftgate.setContext({ userId: '${a}' }); 0`);
    await eventually(() => expect(site.proxy.to('/v1/decide')).toHaveLength(2));
    await page.evaluate(`liftgate.setContext({ userId: '${b}' })`);
    release();
    await page.evaluate('first');

    expect(await page.evaluate(`liftgate.decide('button', '').value`)).toBe('B');
    await page.evaluate('liftgate.flush()');
    expect(await site.exposures()).toEqual([`button ${b} b`]);
    await site.proxy.stop();
    expect(await (await site.tab({ context: { userId: b } })).evaluate(`liftgate.peek('button').value`)).toBe(
      'B',
    );
    expect(await page.evaluate(`liftgate.identify('${a}'); liftgate.decide('button', '')`)).toMatchObject({
      value: '',
      code: 'PROVIDER_NOT_READY',
    });
  });

  test('S10: no rule, private key or profile reaches the page, and a profile needs a signed id', async () => {
    await publish('beta', 'email in ["pat@example.com"]');
    await publish('tier', 'if profile.score >= 700 and profile.note != "x" then "gold" else "basic"');
    await site.owner.publish('server-only', '"hidden"');
    await site.owner.identify('u1', { score: 777, note: 'confidential' });
    const secret = createHash('sha256').update(site.project.serverKey).digest('hex');
    const userIdSignature = createHmac('sha256', secret).update('userId:u1').digest('hex');
    let received = '';
    site.proxy.fault = { rewrite: (text) => ((received += text), text) };

    const page = await site.tab(u1);
    expect(await page.evaluate(`liftgate.decide('tier', 'none')`)).toMatchObject({
      value: 'none',
      code: 'ID_NOT_SIGNED',
    });
    await page.evaluate(`liftgate.identify('u1', { userIdSignature: '${userIdSignature}' })`);
    expect(await page.evaluate(`liftgate.track('seen'); liftgate.decide('tier', 'none').value`)).toBe('gold');
    await page.evaluate('liftgate.flush()');

    const bootstrap = await onServer((client) => client.bootstrap({ userId: 'u1' }));
    expect(received).toContain('beta');
    expect(JSON.stringify([received, bootstrap])).not.toMatch(
      /pat@|server-only|hidden|777|confidential|score/,
    );
    expect(JSON.stringify([await storage(page), await site.events()])).not.toContain(userIdSignature);
    expect((await ui.server.request('GET', '/v1/config', site.project.clientKey)).status).toBe(403);
  });

  test('A1: an id gets one variant over HTTP, in the server SDK and in the browser, and 42 is "42"', async () => {
    const variants = Array.from({ length: 10 }, (_, at) => ({ key: `v${at}` }));
    await site.experiment('button', { variants });
    const ids = [42, '42', 'zoë-東京🙂'];
    const page = await site.tab({});
    const inBrowser = [];
    for (const id of ids) {
      await page.evaluate(`liftgate.identify(${JSON.stringify(id)})`);
      inBrowser.push(await page.evaluate(`liftgate.decide('button').variant`));
    }
    expect(inBrowser).toEqual(await Promise.all(ids.map((userId) => variantOf('button', { userId }))));
    expect(inBrowser).toEqual(
      await onServer((sdk) => ids.map((userId) => sdk.peek('button', { userId }).variant)),
    );
    await page.evaluate('liftgate.flush()');
    const results = await site.owner.ok('GET', 'experiments/button/results');
    expect(results.variants.reduce((sum, { units }) => sum + units, 0)).toBe(2);
  });

  test('A6: a sticky variant outlasts closed traffic and a restart, and the next user inherits nothing', async () => {
    for (const key of ['one', 'two']) await site.experiment(key, { sticky: true, salt: 'same' });
    const { b } = await usersOf('one');
    const read = `['one', 'two'].map((key) => liftgate.decide(key).variant)`;
    const first = await site.tab({ context: { userId: b } });
    expect(await first.evaluate(read)).toEqual(['b', 'b']);
    await first.evaluate('liftgate.close()');
    for (const key of ['one', 'two']) await site.owner.ok('PATCH', `experiments/${key}`, { traffic: 0 });

    const page = await site.tab({});
    await page.evaluate(`liftgate.identify('u2')`);
    expect(await page.evaluate(read)).toEqual([null, null]);
    await page.evaluate(`liftgate.identify('${b}')`);
    expect(await page.evaluate(read)).toEqual(['b', 'b']);
    await site.owner.ok('PATCH', 'experiments/one', { status: 'stopped', chosen: 'a' });
    await page.evaluate('liftgate.refresh()');
    expect(await page.evaluate(read)).toEqual(['a', 'b']);
  });
});

describe('events', () => {
  test('S6: of 20 experiments, only the one that is read is logged, once for a unit and variant', async () => {
    const variants = [{ key: 'a' }, { key: 'b' }];
    const experiments = Array.from({ length: 20 }, (_, at) => ({
      ...{ key: `e${at}`, status: 'running', public: true, variants, dimensions: ['plan'] },
    }));
    await site.owner.ok('POST', 'apply', { experiments });
    const before = await variantOf('e0', { userId: 'u1' });
    const other = await variantOf('e0', { userId: 'u2' });
    const page = await site.tab({ context: { userId: 'u1', plan: 'pro', email: 'u1@example.com' } });
    await page.evaluate(`liftgate.peek('e1'); liftgate.decide('e2', 7);
      for (let at = 0; at < 50; at++) liftgate.decide('e0');
      liftgate.identify('u2').then(() => liftgate.decide('e0'))`);
    do await site.owner.ok('POST', 'experiments/e0/restart', {});
    while ((await variantOf('e0', { userId: 'u1' })) === before);
    await page.evaluate(`liftgate.identify('u1').then(() => liftgate.decide('e0')).then(liftgate.flush)`);

    const after = before === 'a' ? 'b' : 'a';
    expect(await site.exposures()).toEqual([`e0 u1 ${before}`, `e0 u2 ${other}`, `e0 u1 ${after}`]);
    const { properties, context } = (await site.events()).find(({ event }) => event);
    expect(properties).toMatchObject({ run: 1, allocation: 1, attributes: { plan: 'pro' } });
    expect(context).toEqual({ userAgent });
  });

  test('S9: a click that leaves the site arrives with its exposure, and the rest on the next visit', async () => {
    await site.experiment('button', { unit: 'anonymousId' });
    const page = await site.tab({ flushIntervalMs: 3_600_000 });
    const elsewhere = `${ui.server.url}/healthz`;
    await page.evaluate(`liftgate.decide('button');
      for (let at = 0; at < 40; at++) liftgate.track('scroll', { at, text: '字'.repeat(850) });
      document.body.innerHTML = '<a href="${elsewhere}" onclick="liftgate.track(\\'checkout_started\\')">Pay</a>';
      addEventListener('pagehide', () => liftgate.track('left'));`);
    await page.getByText('Pay').click();
    await eventually(async () =>
      expect(await names()).toEqual(
        expect.arrayContaining(['checkout_started', 'Experiment Viewed', 'left']),
      ),
    );
    const bodies = site.proxy.to('/v1/batch').map(({ body }) => body);
    expect(Buffer.byteLength(bodies.join(''))).toBeLessThan(65_536);
    expect((await names()).length).toBeLessThan(43);

    const next = await site.tab({});
    expect(await next.evaluate('liftgate.flush()')).toBe(true);
    expect(await names()).toHaveLength(43);
    expect(Object.keys(await storage(next)).join()).not.toContain('events');
  });

  test('a batch is retried with the same ids and stored once, and a refused one is counted', async () => {
    const page = await site.tab({});
    site.proxy.next('/v1/batch', { status: 503 }, 'lose-reply', { status: 200 });
    expect(await page.evaluate(`liftgate.track('purchase', { amount: 42n }); liftgate.flush()`)).toBe(true);
    const ids = site.proxy.to('/v1/batch').map(({ body }) => JSON.parse(body).batch[0].messageId);
    expect(ids).toEqual(Array(4).fill(ids[0]));
    expect(await site.events()).toMatchObject([{ event: 'purchase', properties: { amount: 42 } }]);

    site.proxy.next('/v1/batch', { status: 400 });
    expect(await page.evaluate(`liftgate.track('lost'); liftgate.flush()`)).toBe(false);
    await page.evaluate(`liftgate.track(' '); liftgate.flush()`);
    expect(await page.evaluate('liftgate.status()')).toMatchObject({ queued: 0, dropped: 1, rejected: 1 });
  });

  test('a full queue counts what it drops and keeps room for an exposure', async () => {
    await site.experiment('button', { unit: 'anonymousId' });
    const page = await site.tab({ maxQueueBytes: 10_000 });
    const { queued, dropped } = await page.evaluate<{ queued: number; dropped: number }>(`
      for (let at = 0; at < 100; at++) liftgate.track('scroll');
      liftgate.decide('button');
      liftgate.status()`);
    expect([queued + dropped, dropped > 50]).toEqual([101, true]);
    await page.evaluate('liftgate.close()');
    expect([(await names()).length, (await site.exposures()).length]).toEqual([queued, 1]);
    expect(await page.evaluate('errors')).toEqual([
      `EVENTS_DROPPED Dropped ${dropped} events: the queue is full.`,
    ]);
  });

  test('tabs that close during an outage lose nothing, unless it is too old to be told from a repeat', async () => {
    const tabs = [await site.tab({}), await site.tab({})];
    site.proxy.fault = ({ path }) => path === '/v1/batch' && { status: 503 };
    for (const [at, page] of tabs.entries()) await page.evaluate(`liftgate.track('tab-${at}')`);
    await tabs[0].evaluate(
      `now = Date.now; Date.now = () => now() - 7 * 864e5; liftgate.track('old'); Date.now = now`,
    );
    for (const page of tabs) await page.goto('about:blank');
    await eventually(() => expect(JSON.stringify(site.proxy.requests)).toMatch(/old[^]*tab-1|tab-1[^]*old/));
    site.proxy.heal();
    await (await site.tab({})).evaluate('liftgate.flush()');
    expect((await names()).sort()).toEqual(['tab-0', 'tab-1']);
  });

  test('page views follow the route, with the referrer and the campaign and without the query', async () => {
    const page = await site.tab();
    await page.goto(`${site.url}/sale?utm_source=news&token=secret`, { referer: `${site.url}/mail?to=pat` });
    await site.start(page);
    await page.evaluate(`(async () => {
      const step = (action) => (action(), new Promise((resolve) => setTimeout(resolve, 20)));
      let stop;
      await step(() => (stop = Liftgate.trackPageViews(liftgate), history.replaceState(null, '', '/sale')));
      await step(() => history.replaceState(null, '', '?sort=price#reviews'));
      await step(() => (history.pushState(null, '', '/cart'), (document.title = 'Cart')));
      await new Promise((resolve) => (addEventListener('popstate', resolve), history.back()));
      await step(() => {});
      await step(() => (stop(), history.pushState(null, '', '/unseen')));
      await liftgate.flush();
    })()`);
    const view = (path, title, from) => ({ path, url: site.url + path, title, referrer: site.url + from });
    expect(await names()).toEqual(['page', 'page', 'page']);
    expect((await site.events()).map(({ properties }) => properties)).toEqual([
      { ...view('/sale', 'Shop', '/mail'), utm_source: 'news' },
      view('/cart', 'Cart', '/sale'),
      view('/sale', 'Cart', '/cart'),
    ]);
  });
});

describe('identity and storage', () => {
  test("the id is the cookie's, is linked on identify, and is forgotten in every tab on reset", async () => {
    await site.visitor.addCookies([{ name: 'liftgate_id', value: 'from-middleware', url: site.url }]);
    const page = await site.tab({});
    await page.evaluate(
      `liftgate.identify('u1', { accountId: 7 }); liftgate.track('upgrade'); liftgate.flush()`,
    );
    const ids = { userId: 'u1', anonymousId: 'from-middleware' };
    expect(await site.events()).toMatchObject([
      { type: 'identify', ...ids },
      { event: 'upgrade', ...ids, context: { traits: { accountId: 7 } } },
    ]);

    const other = await site.tab(u1);
    await page.evaluate('liftgate.reset()');
    const fresh = await anonymousId(page);
    expect(fresh).toMatch(/^[\da-f]{32}$/);
    await eventually(async () =>
      expect(await other.evaluate('liftgate.context()')).toEqual({ anonymousId: fresh }),
    );
    expect((await storage(page)).cookie).toBe(`liftgate_id=${fresh}`);
    expect(JSON.stringify(await storage(page))).not.toMatch(/u1|from-middleware/);
  });

  test('a second user gets a new anonymous id even when nobody called reset', async () => {
    const first = await anonymousId(await site.tab(u1));
    expect(await anonymousId(await site.tab({}))).toBe(first);
    expect(await anonymousId(await site.tab({ context: { userId: 'u2' } }))).not.toBe(first);
  });

  test("a second user who has yet to consent does not fall back to the first one's id", async () => {
    const page = await site.tab({});
    await page.evaluate(`liftgate.reset({ userId: 'u1' })`);
    const first = await anonymousId(page);
    const second = await site.tab({ requireConsent: true, context: { userId: 'u2' } });
    await second.evaluate(`dispatchEvent(new Event('focus')); liftgate.consent(true)`);
    expect(await second.evaluate('liftgate.context().userId')).toBe('u2');
    expect(await anonymousId(second)).not.toBe(first);
  });

  test('a sign-out page that has not heard of consent still signs out the other tabs, and stores no id', async () => {
    const signedIn = await site.tab(u1);
    const first = await anonymousId(signedIn);
    const leaving = await site.tab({ requireConsent: true });
    await leaving.evaluate('liftgate.reset()');
    await signedIn.waitForFunction('!liftgate.context().userId');
    expect(await anonymousId(signedIn)).not.toBe(first);
    const stored = JSON.stringify(await storage(leaving));
    for (const id of [first, await anonymousId(leaving), '"u1']) expect(stored).not.toContain(id);
    await leaving.evaluate('liftgate.consent(true)');
    await eventually(async () => expect(await anonymousId(signedIn)).toBe(await anonymousId(leaving)));
  });

  test("with cookieDomain, reset also forgets a cookie that the site's server set for one host", async () => {
    const page = await site.tab();
    await page.goto(site.url.replace('127.0.0.1', 'www.shop.localhost'));
    await page.evaluate(`document.cookie = 'liftgate_id=from-middleware; path=/'`);
    await site.start(page, { cookieDomain: 'shop.localhost' });
    await page.evaluate('liftgate.reset()');
    expect((await storage(page)).cookie).toBe(`liftgate_id=${await anonymousId(page)}`);
  });

  test('clients of one page share a new id before it is stored, until a user has it', async () => {
    const page = await site.tab({ requireConsent: true });
    const first = await anonymousId(page);
    await site.start(page, { requireConsent: true, ...u1 });
    expect(await anonymousId(page)).toBe(first);
    await site.start(page, { requireConsent: true, context: { userId: 'u2' } });
    expect(await anonymousId(page)).not.toBe(first);
  });

  test("one unit's answers never stand in for another's, however its id is spelt", async () => {
    await publish('theme', '"dark"');
    const page = await site.tab({});
    const after = (name) =>
      page.evaluate(`liftgate.setContext({ ${name}: 'one' }).then(() => {
        liftgate.setContext({ ${name}: 'two' });
        return liftgate.peek('theme', 'plain').value;
      })`);
    for (const name of ['teamId', 'team_id', 'teamID', 'id']) expect(await after(name)).toBe('plain');
    expect(await after('paid')).toBe('dark');
  });

  test('nothing is stored or sent before consent, and withdrawing it erases and silences every tab', async () => {
    await site.experiment('button', { unit: 'anonymousId' });
    const page = await site.tab({ requireConsent: true });
    await page.evaluate(
      `liftgate.decide('button'); liftgate.track('early'); dispatchEvent(new Event('pagehide'))`,
    );
    expect(await page.evaluate(`dispatchEvent(new Event('focus')); liftgate.flush()`)).toBe(false);
    expect([await storage(page), site.proxy.to('/v1/batch')]).toEqual([{ cookie: '' }, []]);
    expect(await page.evaluate('liftgate.consent(true); liftgate.flush()')).toBe(true);
    expect(await names()).toEqual(['Experiment Viewed', 'early']);

    const other = await site.tab({ requireConsent: true, flushIntervalMs: 3_600_000 });
    expect(await anonymousId(other)).toBe(await anonymousId(page));
    await other.evaluate(`liftgate.consent(true); liftgate.track('unsent')`);
    await page.evaluate('liftgate.consent(false)');
    await other.waitForFunction('liftgate.status().queued === 0');
    for (const tab of [page, other])
      await tab.evaluate(`liftgate.track('late'); liftgate.refresh().then(liftgate.flush)`);
    expect([await storage(page), (await names()).length]).toEqual([{ cookie: '' }, 2]);
  });

  test.each([
    [
      'blocked',
      `for (const [owner, name] of [[window, 'localStorage'], [document, 'cookie']])
        Object.defineProperty(owner, name, { get() { throw new Error('denied'); }, set() { throw new Error('denied'); } });`,
    ],
    [
      'full',
      `for (let size = 2 ** 22; size >= 1; size /= 2) try { localStorage[size] = 'x'.repeat(size); } catch {}`,
    ],
    [
      'overwritten',
      `for (const name of Object.keys(localStorage)) localStorage[name] = '{"id":{},"answers":[null]}';
       localStorage['liftgate:' + liftgate.scope + ':events:1'] = '[null, 1, {}]';
       document.cookie = 'liftgate_id=%';`,
    ],
  ])('with storage %s, the page still gets answers and sends events', async (state, spoil) => {
    await publish('theme', '"dark"');
    const page = await site.tab(state === 'overwritten' ? {} : undefined);
    await page.evaluate(spoil.replace('liftgate.scope', JSON.stringify(site.project.clientKey.slice(-8))));
    await site.start(page);
    await page.evaluate(
      `liftgate.track(liftgate.decide('theme', 'plain').value); liftgate.reset().then(liftgate.flush)`,
    );
    expect([await names(), await page.evaluate('errors')]).toEqual([['dark'], []]);
  });

  test('mistakes are reported and never thrown, and a server key is never sent', async () => {
    const page = await site.tab({ key: site.project.serverKey });
    expect(await page.evaluate('errors')).toEqual([expect.stringContaining('"key" must be a client key')]);
    expect(site.proxy.requests).toEqual([]);

    await site.start(page, { refreshIntervalMs: -1, bootstrap: { answers: 5 }, context: 'u1' });
    await page.evaluate(`const loop = {}; loop.loop = loop;
      Liftgate.createClient().decide();
      liftgate.subscribe(() => { throw new Error('listener'); });
      for (const odd of [undefined, null, '', 1.5, loop, Symbol(), [], { exposures: [null] }])
        for (const name of ['decide', 'expose', 'identify', 'setContext', 'track']) liftgate[name](odd, odd);
      liftgate.track('large', { text: 'x'.repeat(40_000) });
      liftgate.flush()`);
    const errors = (await page.evaluate<string[]>('errors')).join('\n');
    for (const text of [
      '"refreshIntervalMs"',
      '"bootstrap"',
      'must be an object',
      'must be JSON',
      'needs a user id',
      '32 KB',
    ])
      expect(errors).toContain(text);
    expect(await names()).toEqual([]);
  });
});
