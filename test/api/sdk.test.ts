import { createClient } from '../../sdk/src/index.js';
import { until } from '../../sdk/test/mock-server.js';
import { compileRules, openScope, printRules } from '../../src/core/language/index.js';
import { contexts, ruleSets, sample } from '../support/rules/arbitraries.js';
import { evenVariants, unitIds } from '../support/experiments.js';
import { decisionsOf } from '../support/decisions.js';
import { startServer } from '../support/server.js';

let server, project, client, errors;

const create = (definition) =>
  server.ok('POST', `${project.environment}/experiments`, {
    status: 'running',
    variants: evenVariants,
    ...definition,
  });
const recent = async () =>
  (await server.ok('GET', `${project.environment}/events/recent`)).accepted.reverse();

async function counts() {
  const names = await server.ok('GET', `${project.environment}/events/names`);
  return Object.fromEntries(names.map(({ name, count }) => [name, count]));
}

async function connect(options = {}) {
  const onError = (error) => errors.push(error);
  client = await createClient({ url: server.url, key: project.serverKey, onError, ...options });
}

beforeAll(async () => void (server = await startServer()));
afterAll(() => server.remove());
beforeEach(async () => {
  project = await server.project();
  errors = [];
});
afterEach(() => client.close());

test('A1: the SDK and HTTP give the same answers', async () => {
  await create({ key: 'checkout', traffic: 70, forced: [{ unit: 'tester', variant: 'bold' }] });
  await connect();
  const reasons = new Set();
  for (const userId of [42, '42', 'zoë-東京🙂', 0, '', null, 1.5, 'tester', ...unitIds(100)]) {
    const request = { context: { userId }, fallback: 'x', log: false };
    const { body } = await server.request('POST', '/v1/decide/checkout', project.serverKey, request);
    expect(client.decide('checkout', { userId }, 'x')).toEqual(body);
    reasons.add(body.reason);
  }
  expect(reasons).toEqual(new Set(['SPLIT', 'DEFAULT', 'TARGETING_MATCH']));
});

test('rules give the same answers in the SDK and over HTTP', async () => {
  await create({ key: 'checkout', traffic: 50 });
  const rules =
    'if age < 18 then "none" else if enrolled("checkout") then experiment("checkout") else if rollout(50) then "plus" else "basic"';
  const { publish, post } = decisionsOf(server, project);
  await publish('offer', rules);
  await connect();
  const values = new Set();
  for (const [at, userId] of unitIds(60).entries()) {
    const context = { userId, age: [12, 40, '12', null][at % 4] };
    const { body } = await post('/v1/decide/offer', { context, log: false });
    expect(client.decide('offer', context)).toEqual(body);
    values.add(body.value);
  }
  expect(values).toEqual(new Set(['none', 'control', 'bold', 'plus', 'basic']));
});

test('decideRemote reads a profile, and logs an exposure only for an answer that came in time', async () => {
  await create({ key: 'checkout' });
  const { publish, identify } = decisionsOf(server, project);
  await publish('offer', 'if profile.score > 700 then experiment("checkout") else "none"');
  for (const userId of ['u1', 'late']) await identify(userId, { score: 720 });
  await connect();
  expect(client.decide('offer', { userId: 'u1' }, 'x')).toMatchObject({ value: 'x', code: 'REMOTE_ONLY' });
  expect((await client.decideRemote('offer', { userId: 'u1' }, 'x')).reason).toBe('SPLIT');
  expect((await client.decideRemote('../config', {}, 'x')).code).toBe('FLAG_NOT_FOUND');

  server.process.kill('SIGSTOP');
  const late = await client
    .decideRemote('offer', { userId: 'late' }, 'x')
    .finally(() => server.process.kill('SIGCONT'));
  expect(late).toMatchObject({ value: 'x', reason: 'ERROR', code: 'GENERAL' });
  expect((await client.decideRemote('offer', { toJSON: () => JSON.parse('{') }, 'x')).value).toBe('x');
  expect(errors.map(({ code }) => code)).toEqual(['DECISION_FAILED', 'DECISION_FAILED']);
  await client.flush();
  expect((await server.ok('GET', `${project.environment}/experiments/checkout/results`)).progress.units).toBe(
    1,
  );
});

test("an id or attribute with a toJSON, such as a database's id, is its JSON in answers and events", async () => {
  await create({ key: 'checkout' });
  await decisionsOf(server, project).publish('offer', 'plan == "pro" and team.seats > 9');
  await connect();
  const wrap = (json) => ({ toJSON: () => json });
  const context = { userId: wrap('64ab'), plan: wrap('pro'), team: wrap({ seats: wrap(10) }) };
  const { variant } = client.peek('checkout', { userId: '64ab' });
  for (const decide of [client.decide, client.decideRemote]) {
    expect(await decide('checkout', context)).toMatchObject({ variant, reason: 'SPLIT' });
    expect((await decide('offer', context)).value).toBe(true);
  }
  client.track('purchase', context);
  await client.flush();
  expect(await recent()).toMatchObject([{ userId: '64ab' }, { event: 'purchase', userId: '64ab' }]);
});

test("decideRemote gives back the caller's own fallback, also one that JSON cannot carry", async () => {
  const { publish, ok } = decisionsOf(server, project);
  await Promise.all([publish('text', '"many"'), publish('off', '5')]);
  await ok('PUT', 'decisions/off/switch', { enabled: false });
  await connect();
  for (const key of ['absent', 'text', 'off'])
    expect((await client.decideRemote(key, {}, Infinity)).value).toBe(Infinity);
});

test('local and remote answers agree on random rules and contexts', async () => {
  const SEED = Number(process.env.SEED ?? 1);
  const enrolment = { op: 'experiment', key: 'checkout' };
  const texts = sample(ruleSets(1, 4), SEED, 300).map(({ lets, branches }) => {
    const numbered = branches.map(({ when }, at) => ({
      when,
      then: at === 1 ? enrolment : { op: 'value', value: `branch ${at}` },
    }));
    const otherwise = { op: 'value', value: 'otherwise' };
    return printRules({ lets, hit: 'first', branches: numbered, otherwise }).replaceAll(
      'profile.',
      'context.',
    );
  });
  const sound = texts.filter((text) =>
    compileRules(text, openScope).diagnostics.every(({ severity }) => severity !== 'error'),
  );
  const decisions = sound.slice(0, 50).map((rules, at) => ({ key: `random-${at}`, rules }));
  expect(decisions.length).toBeGreaterThan(30);
  await create({ key: 'checkout', traffic: 80 });
  await server.ok('POST', `${project.environment}/apply`, { decisions });
  await connect();

  const reasons = new Set();
  for (const context of sample(contexts, SEED, 80)) {
    const { body } = await server.request('POST', '/v1/decide', project.serverKey, { context });
    const keys = ['checkout', ...decisions.map(({ key }) => key)];
    expect(Object.fromEntries(keys.map((key) => [key, client.peek(key, context)]))).toEqual(body.answers);
    for (const { key } of decisions) reasons.add(body.answers[key].reason);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['TARGETING_MATCH', 'SPLIT', 'DEFAULT']));
});

test('a faulty row of compact exposures costs no other item, and a faulty envelope is explained', async () => {
  await connect();
  const send = (exposures) =>
    server.request('POST', '/v1/batch', project.serverKey, { exposures, batch: [{}] });
  const since = new Date(Date.now() - 60_000);
  const rows = [['checkout', 'bold', 1, 1, 'u1', 1_500, 1], null, ['checkout', 'bold', 1, 1, 'u2', 1e99, 1]];
  expect((await send({ messageId: 'm', since, rows })).body).toMatchObject({
    accepted: 1,
    rejected: [{ index: 1 }, { index: 2 }, { index: 3 }],
  });
  expect(await recent()).toMatchObject([{ userId: 'u1', time: new Date(+since + 1_500).toISOString() }]);
  expect(await send({ rows })).toMatchObject({ status: 400, body: { code: 'exposures-invalid' } });
});

test('exposures and events arrive, also for a unit that is not a user', async () => {
  await create({ key: 'pricing', unit: 'accountId' });
  await connect();
  const { variant } = client.decide('pricing', { accountId: 7 });
  client.decide('pricing', { accountId: '7' });
  client.track('upgrade', { accountId: 7 }, { seats: 12 });
  client.track('purchase', { userId: 42, anonymousId: 'a1' });
  await client.flush();

  expect(errors).toEqual([]);
  expect(await recent()).toMatchObject([
    {
      event: 'Experiment Viewed',
      properties: { experiment_id: 'pricing', variation_id: variant, unit_id: '7', run: 1 },
    },
    { event: 'upgrade', properties: { seats: 12 }, context: { traits: { accountId: 7 } } },
    { event: 'purchase', userId: '42', anonymousId: 'a1' },
  ]);
});

test("I1: the server's reason for a rejection reaches onError, and the other events are stored", async () => {
  await connect();
  client.track('nobody', {});
  client.track('purchase', { userId: 'u1' });
  await client.flush();
  expect(errors).toMatchObject([
    { code: 'EVENTS_REJECTED', message: expect.stringMatching(/"nobody".*userId/) },
  ]);
  expect(await counts()).toEqual({ purchase: 1 });
});

test('I2: decisions go on while the server is down, and every event is stored once when it is back', async () => {
  await create({ key: 'checkout' });
  await connect({ batchSize: 100, flushTimeoutMs: 60_000 });
  const visit = (userId) => {
    client.decide('checkout', { userId });
    client.track('purchase', { userId });
  };
  const ids = unitIds(4_000);
  ids.slice(0, 3_000).forEach(visit);
  await until(() => client.status().queued < 6_000);
  await server.stop('SIGKILL');

  ids.slice(3_000).forEach(visit);
  await until(() => errors.some(({ code }) => code === 'DELIVERY_FAILED'));
  await server.start();
  await client.flush();
  expect(await counts()).toEqual({ 'Experiment Viewed': 4_000, purchase: 4_000 });
});
