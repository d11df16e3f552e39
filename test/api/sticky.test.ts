import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '../../sdk/src/index.js';
import { decisionsOf } from '../support/decisions.js';
import { unitIds } from '../support/experiments.js';
import { startServer } from '../support/server.js';
import { exposure, Trial } from '../support/trial.js';

// With the salt below, fixtures/bucketing.json has this id draw 2222 and the other above 5000.
const salt = 'checkout-button';
const inA = '74606';
const u1 = 'ac512b01-f18d-d1ee-d77c-96c0084f3dd6';
const weighted = (a, b) => [
  { key: 'a', weight: a },
  { key: 'b', weight: b },
];

let server, trial, project, app;

const variantOf = async (userId, key = 'trial') =>
  (await app.post(`/v1/decide/${key}`, { context: { userId }, log: false })).body.variant;
const connect = (options) => createClient({ url: server.url, key: project.serverKey, ...options });
const addSecond = () =>
  app.ok('POST', 'experiments', {
    key: 'second',
    status: 'running',
    sticky: true,
    salt,
    variants: weighted(1, 1),
  });
const editBoth = (edit) => Promise.all([trial.edit(edit), app.ok('PATCH', 'experiments/second', edit)]);

beforeAll(async () => void (server = await startServer()));
afterAll(() => server.remove());
beforeEach(async () => {
  trial = await Trial.create(server, { sticky: true, public: true, salt }, []);
  project = trial.project;
  app = decisionsOf(server, project);
});

test('A6: stored variants outlast 0% traffic and a restart of the server, until the experiment stops', async () => {
  await addSecond();
  for (const key of ['trial', 'second'])
    expect((await app.decide(key, { userId: u1, anonymousId: 'device' })).variant).toBe('b');
  await editBoth({ traffic: 0 });
  await server.stop();
  await server.start();

  for (const key of ['trial', 'second']) {
    expect(await app.decide(key, { userId: 'u2', anonymousId: 'device' })).toMatchObject({
      variant: null,
      exposures: [],
    });
    expect(await app.decide(key, { userId: u1, anonymousId: 'device' })).toMatchObject({
      variant: 'b',
      reason: 'SPLIT',
    });
  }
  await trial.edit({ status: 'stopped', chosen: 'a' });
  expect(await app.decide('trial', { userId: u1 })).toMatchObject({ variant: 'a', reason: 'STATIC' });
  expect(await variantOf(u1, 'second')).toBe('b');

  await server.ok('POST', `${trial.path}/restart`, {});
  expect(await variantOf(u1)).toBeNull();
});

test('every route that logs an exposure stores it, and no prefetch does', async () => {
  const client = await connect();
  const prefetch = async (userId) =>
    (await app.post('/v1/decide', { context: { userId } }, project.clientKey)).body.answers.trial;
  await app.post('/ofrep/v1/evaluate/flags/trial', { context: { targetingKey: 'ofrep' } });
  await client.decideRemote('trial', { userId: 'remote' });
  await client.close();
  const [{ run, allocation, variant }] = (await prefetch('browser')).exposures;
  await trial.send(
    [exposure('browser', variant, undefined, { run, allocation, unit_id: 'browser' })],
    project.clientKey,
  );
  await trial.send([exposure('by-hand', (await prefetch('by-hand')).variant)]);
  await app.post('/ofrep/v1/evaluate/flags', { context: { targetingKey: 'bulk' } });
  await variantOf('unlogged');
  await prefetch('prefetched');

  await trial.edit({ traffic: 0 });
  for (const id of ['ofrep', 'remote', 'browser', 'by-hand'])
    expect([id, await variantOf(id)]).toEqual([id, expect.any(String)]);
  for (const id of ['bulk', 'unlogged', 'prefetched']) expect([id, await variantOf(id)]).toEqual([id, null]);
});

test('a client key stores only what the server would answer, and only where it may ask', async () => {
  await addSecond();
  const named = { run: 1, allocation: 1 };
  await trial.send(
    [
      exposure(inA, 'b', undefined, named),
      exposure(u1, 'b', undefined, { ...named, experiment_id: 'second' }),
    ],
    project.clientKey,
  );
  await editBoth({ traffic: 0 });
  await trial.send([exposure(u1, 'b', undefined, named)], project.clientKey);
  expect([await variantOf(inA), await variantOf(u1), await variantOf(u1, 'second')]).toEqual([
    null,
    null,
    null,
  ]);
});

test('new weights apply to all new units, as a period of their own, and move nobody', async () => {
  const [early, late] = [unitIds(60), unitIds(120).slice(60)];
  const decideAll = (ids) =>
    Promise.all(ids.map(async (userId) => (await app.decide('trial', { userId })).exposures[0]));
  const before = await decideAll(early);
  const { runs } = await trial.edit({ variants: weighted(1, 0) });
  expect(runs[0].allocations).toMatchObject([
    { id: 1, from: 0, to: 10_000, weights: [1, 1] },
    { id: 2, from: 0, to: 10_000, weights: [1, 0] },
  ]);
  expect(await decideAll(early)).toEqual(before);
  expect(await decideAll(late)).toMatchObject(late.map(() => ({ variant: 'a', allocation: 2 })));

  // A page that was answered just before the change shows its variant just after.
  await trial.send([exposure(u1, 'b', undefined, { run: 1, allocation: 1 })], project.clientKey);
  expect(await variantOf(u1)).toBe('b');

  const inB = before.filter(({ variant }) => variant === 'b').length + 1;
  const { variants, health } = await trial.read();
  expect(variants.map(({ units }) => units)).toEqual([121 - inB, inB]);
  expect(health).toMatchObject({ crossovers: 0, sampleRatio: { ok: true } });
  expect((await server.api('PATCH', trial.path, { sticky: false })).body.code).toBe('restart-required');
});

test('an audited call is replayed with the assignment that it read', async () => {
  await app.publish('offer', 'experiment("trial")', { audited: true });
  await app.decide('trial', { userId: u1 });
  await trial.edit({ traffic: 0 });
  const { id, value } = await app.decide('offer', { userId: u1 });
  await trial.edit({ status: 'stopped' });
  expect(value).toBe('b');
  expect(await app.ok('GET', `calls/${id}`)).toMatchObject({ reproduced: true });
});

describe('in the server SDK', () => {
  const slowly = (map) => ({
    get: (key) => sleep(2).then(() => map.get(key) ?? null),
    set: (key, text) => sleep(2).then(() => map.set(key, text)),
  });

  test('without a store it is remote, while it runs', async () => {
    await app.publish('offer', 'experiment("trial")');
    const client = await connect();
    for (const key of ['trial', 'offer'])
      expect(client.decide(key, { userId: u1 }, 'x')).toMatchObject({ value: 'x', code: 'REMOTE_ONLY' });
    await trial.edit({ status: 'stopped', chosen: 'b' });
    await client.refresh();
    expect(client.decide('offer', { userId: u1 }, 'x').value).toBe('b');
    await client.close();
  });

  test.each([
    ['synchronous', (map) => map],
    ['asynchronous', slowly],
  ])('A6: a %s store outlasts 0%% traffic and a restart of the app', async (kind, wrap) => {
    await addSecond();
    const map = new Map();
    const signIn = async (client, userId) => {
      const context = { userId, anonymousId: 'device' };
      if (kind === 'asynchronous') await client.loadAssignments(context);
      return ['trial', 'second'].map((key) => client.decide(key, context, 'x').variant);
    };
    const first = await connect({ assignmentStore: wrap(map) });
    expect(await signIn(first, u1)).toEqual(['b', 'b']);
    await first.loadAssignments({ userId: inA });
    expect(first.peek('trial', { userId: inA }).variant).toBe('a');
    await first.close();
    expect(map.size).toBe(2);

    await editBoth({ traffic: 0 });
    const second = await connect({ assignmentStore: wrap(map) });
    expect(await signIn(second, 'u2')).toEqual([null, null]);
    expect(await signIn(second, u1)).toEqual(['b', 'b']);
    expect(await variantOf(u1)).toBe('b');
    await trial.edit({ status: 'stopped' });
    await second.refresh();
    expect(await signIn(second, u1)).toEqual(['a', 'b']);
    await second.close();
  });

  test.each([
    ['was not loaded', slowly(new Map()), false, /await loadAssignments/],
    ['fails', { get: () => Promise.reject(new Error('refused')), set() {} }, true, /refused/],
    ['hangs', { get: () => new Promise(() => {}), set() {} }, true, /no answer in 20 ms/],
    ['holds something else', { get: () => '{}', set() {} }, false, /assignmentStore/],
  ])('a store that %s gives the fallback, never a guess', async (_, assignmentStore, loads, message) => {
    const errors = [];
    const client = await connect({
      assignmentStore,
      remoteTimeoutMs: 20,
      onError: (error) => errors.push(error),
    });
    if (loads) await client.loadAssignments({ userId: u1 });
    expect(client.decide('trial', { userId: u1 }, 'x')).toMatchObject({
      value: 'x',
      code: 'ASSIGNMENT_UNAVAILABLE',
      exposures: [],
    });
    await client.close();
    expect(errors[0]).toMatchObject({ code: 'STORE_FAILED', message: expect.stringMatching(message) });
  });
});
