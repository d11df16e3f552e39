import { EdgeVM } from '@edge-runtime/vm';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileStore } from '../../sdk/src/index.js';
import { until } from '../../sdk/test/mock-server.js';
import { evenVariants } from '../support/experiments.js';
import { HOUR, useProxiedSdk } from '../support/proxied-sdk.js';

const sdk = useProxiedSdk();
const u1 = { userId: 'u1' };
const serve = (value) => sdk.apply({ decisions: [{ key: 'banner', rules: JSON.stringify(value) }] });
const banner = (client) => client.decide('banner', u1, 'fallback').value;
const savedPath = () => join(sdk.server.folder, sdk.project.key, 'config.json');
const running = (key, more = {}) => ({ key, status: 'running', variants: evenVariants, ...more });

async function streaming(options = {}) {
  const client = await sdk.connect({ pollIntervalMs: HOUR, ...options });
  await until(() => client.status().streaming);
  return client;
}

test('S1: false, 0 and "" are served whether fetched, saved, bundled or bootstrapped', async () => {
  const served = { flag: false, count: 0, label: '' };
  await sdk.apply({
    decisions: Object.entries(served).map(([key, value]) => ({
      key,
      rules: JSON.stringify(value),
      public: true,
    })),
  });
  const configStore = fileStore(savedPath());
  const fetched = await sdk.connect({ configStore });
  await fetched.close();
  const config = (await sdk.server.request('GET', '/v1/config', sdk.project.serverKey)).body;
  sdk.proxy.fault = 'reset';

  for (const client of [fetched, await sdk.connect({ configStore }), await sdk.connect({ config })]) {
    const answers = Object.entries({ flag: true, count: 5, label: 'x' }).map(([key, fallback]) =>
      client.decide(key, u1, fallback),
    );
    expect(answers).toMatchObject([{ value: false }, { value: 0 }, { value: '' }]);
    expect(Object.values((await client.bootstrap(u1)).answers)).toEqual(expect.arrayContaining(answers));
    expect(client.decide('other', u1, 5)).toMatchObject({
      value: 5,
      reason: 'ERROR',
      code: 'FLAG_NOT_FOUND',
    });
    expect(client.decide('flag', u1, 5)).toMatchObject({ value: 5, reason: 'ERROR', code: 'TYPE_MISMATCH' });
  }
});

test.each(['refused', 'hang', { status: 200 }])(
  'S2: a start during the outage %j serves the saved values or the fallbacks, and recovers',
  async (fault) => {
    await serve('old');
    const configStore = fileStore(savedPath());
    await (await sdk.connect({ configStore })).close();
    const saved = readFileSync(savedPath(), 'utf8');
    await serve('new');

    if (fault === 'refused') await sdk.proxy.stop();
    else sdk.proxy.fault = fault;
    const impatient = { startTimeoutMs: 200, requestTimeoutMs: 500 };
    const bundled = { format: 1, experiments: [], decisions: [], segments: [] };
    const [restored, bare] = await Promise.all([
      sdk.connect({
        ...impatient,
        config: bundled,
        configStore: { ...configStore, load: async () => saved },
      }),
      sdk.connect(impatient),
    ]);
    expect([banner(restored), restored.status()]).toMatchObject(['old', { ready: true, stale: true }]);
    expect(bare.decide('banner', u1, 'x')).toMatchObject({ value: 'x', code: 'PROVIDER_NOT_READY' });
    expect(readFileSync(savedPath(), 'utf8')).toBe(saved);

    const updates = [];
    restored.subscribe((update) => updates.push(update));
    if (fault === 'refused') await sdk.proxy.start();
    sdk.proxy.heal();
    await until(() => banner(restored) === 'new' && banner(bare) === 'new');
    expect(updates[0]).toEqual({ changed: true, ready: true, stale: false });
    await restored.close();
    expect(readFileSync(savedPath(), 'utf8')).toContain('"new"');
  },
);

test('a saved file is private, and is passed over when damaged or made with another key', async () => {
  await serve('old');
  const configStore = fileStore(savedPath());
  await (await sdk.connect({ configStore })).close();
  const saved = readFileSync(savedPath(), 'utf8');
  expect(saved).not.toContain(sdk.project.serverKey);
  expect(statSync(savedPath()).mode & 0o777).toBe(0o600);
  expect(readdirSync(dirname(savedPath()))).toEqual(['config.json']);

  sdk.proxy.fault = 'reset';
  expect(banner(await sdk.connect({ configStore, key: 'of-staging' }))).toBe('fallback');
  writeFileSync(savedPath(), `\uFEFF${saved}\r\n`);
  expect(banner(await sdk.connect({ configStore }))).toBe('old');
  writeFileSync(savedPath(), saved.slice(0, 50));
  expect(banner(await sdk.connect({ configStore }))).toBe('fallback');
  expect(sdk.errors.filter(({ code }) => code === 'STORE_FAILED')).toMatchObject(
    [/another key/, /damaged/].map((cause) => ({ message: expect.stringMatching(cause) })),
  );
});

test('a change arrives by stream without a poll, and closing ends the stream', async () => {
  await serve('first');
  const client = await streaming();
  const updates = [];
  client.subscribe(() => JSON.parse('{'));
  client.subscribe(() => updates.push('ended'))();
  client.subscribe(({ changed }) => updates.push([changed, banner(client)]));
  const long = '東京🙂'.repeat(2_000);
  await serve(long);
  await until(() => updates.length > 0);
  expect(updates).toEqual([[true, long]]);
  expect(sdk.proxy.requests.map(({ path }) => path)).toEqual(['/v1/config', '/v1/stream']);
  await client.close();
  await until(() => sdk.proxy.requests.every(({ open }) => !open));
  expect(sdk.errors).toEqual([]);
});

test.each(['buffer', { status: 404 }])(
  'a stream that meets %j gives way to polling with ETags',
  async (fault) => {
    await serve('old');
    sdk.proxy.fault = ({ path }) => path === '/v1/stream' && fault;
    const client = await sdk.connect({ pollIntervalMs: 20 });
    await until(() => sdk.proxy.to('/v1/config').filter(({ status }) => status === 304).length > 1);
    await serve('new');
    await until(() => banner(client) === 'new');
    expect([client.status(), sdk.errors]).toMatchObject([{ streaming: false, stale: false }, []]);
  },
);

test('S3: after a silent stream, and then 502 and 404, the client has the switch that it missed', async () => {
  await sdk.apply({ decisions: [{ key: 'search', rules: 'true', offValue: false }] });
  const client = await streaming({ heartbeatTimeoutMs: 500 });
  const silenced = sdk.proxy.to('/v1/stream').at(-1);
  sdk.proxy.silence();
  sdk.proxy.fault = () => ({ status: sdk.proxy.requests.length % 2 ? 502 : 404 });
  await sdk.ok('PUT', 'decisions/search/switch', { enabled: false });

  await until(() => !silenced.open && sdk.errors.length >= 2);
  expect(client.decide('search', u1, false).value).toBe(true);
  expect(client.status()).toMatchObject({ stale: true, streaming: false });
  sdk.proxy.heal();
  await until(() => client.status().streaming);
  expect(client.decide('search', u1, true)).toMatchObject({ value: false, reason: 'DISABLED' });
  expect(client.status().stale).toBe(false);
});

test('a slow reply cannot undo a later one, and refresh asks only when it must', async () => {
  await serve('first');
  const client = await sdk.connect({ stream: false, pollIntervalMs: HOUR, startTimeoutMs: HOUR });
  await serve('second');
  let release;
  sdk.proxy.next('/v1/config', { until: new Promise((resolve) => (release = resolve)) });
  const slow = client.refresh();
  await until(() => sdk.proxy.requests[1]?.status);
  await serve('third');
  await client.refresh();
  release();
  await slow;
  await client.refresh(HOUR);
  expect([banner(client), sdk.proxy.requests.length]).toEqual(['third', 3]);
});

test('S6: of 20 prefetched experiments only the one read is exposed, once for each unit and variant', async () => {
  const keys = Array.from({ length: 20 }, (_, at) => `test-${at}`);
  await sdk.apply({ experiments: keys.map((key) => running(key, { public: true })) });
  const client = await streaming();
  expect(Object.keys((await client.bootstrap(u1)).answers)).toHaveLength(20);
  const [first] = keys.map((key) => client.peek(key, u1));
  for (let read = 0; read < 50; read++) client.decide('test-0', u1);
  const u2 = { userId: 'u2', anonymousId: 'a2', plan: 'pro', email: 'u2@example.com', userAgent: 'Shop/1.0' };
  const second = client.peek('test-0', u2);
  client.expose(second, u2);

  // A restart draws every unit again.
  for (let run = 2; client.peek('test-0', u1).variant === first.variant; run++) {
    await sdk.ok('POST', 'experiments/test-0/restart', {});
    await until(() => client.peek('test-0', u1).exposures[0].run === run);
  }
  const changed = client.decide('test-0', u1);
  sdk.proxy.next('/v1/batch', 'lose-reply', { status: 404 });
  await client.flush();

  const of = ({ variant }) => ({ experiment_id: 'test-0', variation_id: variant });
  const { accepted } = await sdk.ok('GET', 'events/recent');
  expect(accepted.reverse()).toMatchObject([
    { userId: 'u1', properties: of(first) },
    {
      userId: 'u2',
      anonymousId: 'a2',
      properties: { ...of(second), attributes: { plan: 'pro' } },
      context: { userAgent: 'Shop/1.0' },
    },
    { userId: 'u1', properties: of(changed) },
  ]);
  expect(JSON.stringify(accepted)).not.toContain('example.com');
});

test('S10: a bootstrap holds no rule, private key or profile attribute, and answers as a client key would', async () => {
  await sdk.apply({
    experiments: [running('checkout', { public: true }), running('secret-test')],
    decisions: [
      { key: 'beta', public: true, rules: 'if email in ["pat@example.com"] then true else false' },
      { key: 'offer', public: true, rules: 'if profile.credit_score > 700 then "gold" else "basic"' },
      { key: 'secret-flag', rules: 'true' },
    ],
  });
  const client = await sdk.connect();
  client.identify({ userId: 'u1', anonymousId: 'a1' }, { credit_score: 98_765 });
  await client.flush();
  const bootstrap = await client.bootstrap({ ...u1, profile: { credit_score: 98_765 } });
  expect(bootstrap.answers.offer.value).toBe('gold');
  expect(JSON.stringify(bootstrap)).not.toMatch(/pat@|secret|credit_score|98765/);
  const { body } = await sdk.server.request('POST', '/v1/decide', sdk.project.clientKey, { context: u1 });
  expect({ ...bootstrap.answers, offer: null }).toEqual({ ...body.answers, offer: null });
  expect(client.status().queued).toBe(0);

  sdk.proxy.fault = { status: 502 };
  expect(Object.keys((await client.bootstrap(u1)).answers).sort()).toEqual(['beta', 'checkout']);
  sdk.proxy.heal();
  expect((await sdk.connect({ key: sdk.project.clientKey })).status().ready).toBe(false);
  expect(sdk.errors.at(-1).message).toContain('server key');
});

test('S11: a flag with an unknown operator gives the fallback, while the other 29 work and update', async () => {
  const keys = Array.from({ length: 29 }, (_, at) => `flag-${at}`);
  const publish = (value) =>
    sdk.apply({
      decisions: [
        { key: 'future', rules: 'if ends_with(plan, "o") then "matched" else "catch-all"' },
        ...keys.map((key) => ({ key, rules: `if plan == "pro" then "${value}" else "none"` })),
      ],
    });
  await publish('old');
  sdk.proxy.fault = { rewrite: (text) => text.replaceAll('"ends_with"', '"sounds_like"') };
  const client = await streaming();
  for (const value of ['old', 'new']) {
    await publish(value);
    await until(() => keys.every((key) => client.decide(key, { plan: 'pro' }).value === value));
    expect(client.decide('future', { plan: 'x' }, 'x')).toMatchObject({ value: 'x', code: 'PARSE_ERROR' });
  }
});

test('a bundle runs where there are only web APIs: it streams, decides and delivers', async () => {
  await sdk.apply({ experiments: [running('checkout')] });
  const bundling = [
    'sdk/dist/esm/index.js',
    '--platform',
    'browser',
    '--format',
    'iife',
    '--name',
    'Liftgate',
  ];
  const bundle = execFileSync('node_modules/.bin/rolldown', bundling, { encoding: 'utf8' });
  const edge = new EdgeVM({ initialCode: bundle });
  expect(edge.evaluate('typeof process + typeof Buffer + typeof require')).toBe('undefined'.repeat(3));
  const client = await edge.evaluate(
    `Liftgate.createClient(${JSON.stringify({ ...sdk.access(), pollIntervalMs: HOUR })})`,
  );
  try {
    await until(() => client.status().streaming);
    await serve('東京');
    await until(() => banner(client) === '東京');
    expect(client.decide('checkout', u1).reason).toBe('SPLIT');
    expect((await client.decideRemote('banner', u1)).value).toBe('東京');
    client.track('purchase', u1);
    await client.flush();
    expect(await sdk.stored()).toEqual({ 'Experiment Viewed': 1, purchase: 1 });
  } finally {
    await client.close();
  }
  await until(() => sdk.proxy.requests.every(({ open }) => !open));
});
