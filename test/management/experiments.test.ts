import { evenVariants, servedConfig, unitIds, variantsUnder } from '../support/experiments.js';
import { sharedServer } from '../support/server.js';

let server;
beforeAll(async () => (server = await sharedServer()));
afterAll(() => server.remove());

const ids = unitIds(100_000);
const count = (variants, key) => variants.filter((variant) => variant === key).length;
const moved = (before, after) =>
  before.filter((variant, at) => variant !== null && variant !== after[at]).length;
const weighted = (...weights) => weights.map((weight, at) => ({ key: 'abc'[at], weight }));

/** Within four standard deviations of a binomial count. */
function expectAbout(actual, share) {
  expect(Math.abs(actual - ids.length * share)).toBeLessThanOrEqual(
    4 * Math.sqrt(ids.length * share * (1 - share)),
  );
}

async function experiment(definition) {
  const project = await server.project();
  const path = `${project.environment}/experiments/trial`;
  const created = await server.api('POST', `${project.environment}/experiments`, {
    key: 'trial',
    salt: 'trial',
    variants: evenVariants,
    ...definition,
  });
  return {
    project,
    path,
    created,
    edit: (edit) => server.api('PATCH', path, edit),
    variants: async () => variantsUnder(await servedConfig(server, project), 'trial', ids),
    decide: async (userId) =>
      (await server.request('POST', '/v1/decide/trial', project.serverKey, { context: { userId } })).body,
  };
}

test('an experiment goes from draft to running, paused, resumed and stopped with the chosen variant for all', async () => {
  const { created, edit, decide, project } = await experiment({ hypothesis: 'Bold sells more.' });
  expect(created.body).toMatchObject({
    status: 'draft',
    control: 'control',
    traffic: 100,
    public: false,
    runs: [],
  });
  expect(await decide('u1')).toMatchObject({ value: 'control', reason: 'DISABLED', exposures: [] });
  expect((await edit({ status: 'stopped' })).body.code).toBe('invalid-transition');

  await edit({ status: 'running' });
  const enrolled = await decide('u1');
  expect(enrolled).toMatchObject({
    reason: 'SPLIT',
    version: 2,
    exposures: [{ run: 1, allocation: 1, unit: 'u1' }],
  });

  const [paused] = (await edit({ status: 'paused' })).body.runs;
  expect(await decide('u1')).toMatchObject({ value: 'control', reason: 'DISABLED', exposures: [] });
  const [resumed] = (await edit({ status: 'running' })).body.runs;
  expect(resumed).toMatchObject({ endedAt: null, pauses: [{ from: paused.endedAt }] });
  expect((await decide('u1')).variant).toBe(enrolled.variant);

  await edit({ status: 'stopped', chosen: 'bold' });
  for (const id of ['u1', 'u2', null])
    expect(await decide(id)).toMatchObject({ value: 'bold', reason: 'STATIC', exposures: [] });
  expect((await edit({ status: 'running', chosen: null })).body.code).toBe('invalid-transition');
  expect((await edit({ status: 'running' })).body.code).toBe('invalid-transition');

  const actions = (await server.ok('GET', `/audit?project=${project.key}`)).map(({ action }) => action);
  expect(actions.slice(0, 5)).toEqual(
    ['stopped', 'resumed', 'paused', 'started', 'created'].map((step) => `experiment.${step}`),
  );
});

test('A3: moving traffic 10%, 50%, 10%, 100% changes no variant and brings back the same 10%', async () => {
  const { edit, variants } = await experiment({ status: 'running', traffic: 10 });
  const steps = [await variants()];
  for (const traffic of [50, 10, 100]) {
    await edit({ traffic });
    steps.push(await variants());
  }
  expect(steps[2]).toEqual(steps[0]);
  expect([moved(steps[0], steps[1]), moved(steps[1], steps[3])]).toEqual([0, 0]);
  [0.05, 0.25, 0.05, 0.5].forEach((share, at) =>
    evenVariants.forEach(({ key }) => expectAbout(count(steps[at], key), share)),
  );
});

test('A4: thirds leave no gap, a 0.1 weight gets its share, a 0 weight gets nobody and 0/0 is refused', async () => {
  const thirds = await (await experiment({ status: 'running', variants: weighted(1, 1, 1) })).variants();
  expect(count(thirds, null)).toBe(0);
  for (const key of 'abc') expectAbout(count(thirds, key), 1 / 3);

  const lopsided = await (
    await experiment({ status: 'running', variants: weighted(99.9, 0.1, 0) })
  ).variants();
  expectAbout(count(lopsided, 'b'), 0.001);
  expect([count(lopsided, 'c'), count(lopsided, null)]).toEqual([0, 0]);

  expect((await experiment({ variants: weighted(0, 0) })).created.body.detail).toContain('a weight above 0');
});

test('traffic of 0.01% is one slot in 10,000', async () => {
  const { project } = await experiment({ status: 'running', traffic: 0.01 });
  expect((await servedConfig(server, project)).experiments[0].allocations).toEqual([
    { id: 1, from: 0, to: 1, boundaries: [5000, 10_000] },
  ]);
});

test('A8: new weights apply only to added traffic, and without any a restart is offered', async () => {
  const { edit, variants, path } = await experiment({
    status: 'running',
    traffic: 20,
    variants: weighted(90, 10),
  });
  const before = await variants();
  const refused = await edit({ variants: weighted(50, 50) });
  expect(refused.body).toMatchObject({
    status: 409,
    code: 'restart-required',
    detail: expect.stringContaining('above 20%'),
  });

  const { runs } = (await edit({ variants: weighted(50, 50), traffic: 60 })).body;
  expect(runs[0].allocations).toMatchObject([
    { from: 0, to: 2000, weights: [90, 10] },
    { from: 2000, to: 6000, weights: [50, 50] },
  ]);
  const after = await variants();
  expect(moved(before, after)).toBe(0);
  expectAbout(count(after, 'b'), 0.2 * 0.1 + 0.4 * 0.5);

  await edit({ traffic: 10 });
  expect((await edit({ traffic: 60, variants: weighted(10, 90) })).body.code).toBe('restart-required');
  await edit({ traffic: 60 });
  expect(await variants()).toEqual(after);

  const restarted = await server.ok('POST', `${path}/restart`, { variants: weighted(10, 90) });
  expect(restarted.runs).toMatchObject([
    { number: 1, endedAt: expect.any(String) },
    { number: 2, endedAt: null, allocations: [{ from: 0, to: 6000, weights: [10, 90] }] },
  ]);
  expect(restarted.salt).not.toBe('trial');
  expectAbout(count(await variants(), 'b'), 0.6 * 0.9);
});

test.each([
  { salt: 'other' },
  { unit: 'accountId' },
  { control: 'bold' },
  { variants: evenVariants.toReversed() },
])('a running experiment refuses %j without a restart', async (change) => {
  const { edit } = await experiment({ status: 'running' });
  expect((await edit(change)).body.code).toBe('restart-required');
});

test('changing only the weights keeps the values, and changing only a value keeps the weights', async () => {
  const { edit } = await experiment({
    variants: [
      { key: 'a', weight: 9, value: 10 },
      { key: 'b', weight: 1, value: 20 },
    ],
  });
  await edit({ variants: weighted(3, 1) });
  const { variants } = (await edit({ variants: [{ key: 'a' }, { key: 'b', value: 25 }] })).body;
  expect(variants).toEqual([
    { key: 'a', weight: 3, value: 10 },
    { key: 'b', weight: 1, value: 25 },
  ]);
});

test('a forced user gets the variant in a draft and while running, and logs no exposure', async () => {
  const { edit, decide } = await experiment({ traffic: 0.01, forced: [{ unit: '42', variant: 'bold' }] });
  const forced = { value: 'bold', reason: 'TARGETING_MATCH', exposures: [] };
  expect(await decide(42)).toMatchObject(forced);
  await edit({ status: 'running' });
  expect(await decide('42')).toMatchObject(forced);
});

test('an edit of an older version is refused, and of edits made at once only one wins', async () => {
  const { edit } = await experiment({});
  const replies = await Promise.all([10, 20, 30, 40].map((traffic) => edit({ traffic, version: 1 })));
  expect(replies.map(({ body }) => body.code ?? 'saved').sort()).toEqual([
    'saved',
    ...Array(3).fill('stale-version'),
  ]);
});

test('changing the plan during a run is remembered even if it is changed back', async () => {
  const { edit } = await experiment({ status: 'running', plan: { units: 1000 } });
  expect((await edit({ name: 'Renamed' })).body.runs[0].planChanged).toBe(false);
  await edit({ plan: { units: 2000 } });
  expect((await edit({ plan: { units: 1000 } })).body.runs[0]).toMatchObject({
    plan: { units: 1000 },
    planChanged: true,
  });
});

test.each([
  [{ variants: [{ key: 'a' }] }, 'variants'],
  [{ variants: [{ key: 'a' }, { key: 'a' }] }, 'variants.1'],
  [
    {
      variants: [
        { key: 'a', value: 1 },
        { key: 'b', value: '2' },
      ],
    },
    'variants',
  ],
  [{ variants: [{ key: 'a', weight: 50 }, { key: 'b' }] }, 'variants'],
  [{ variants: weighted(1e6, 1) }, 'variants'],
  [{ variants: weighted(0, 1) }, 'control'],
  [
    {
      variants: [
        { key: 'a', value: JSON.parse('['.repeat(99) + ']'.repeat(99)) },
        { key: 'b', value: [] },
      ],
    },
    'variants.0.value',
  ],
  [{ control: 'missing' }, 'control'],
  [{ traffic: 0.005 }, 'traffic'],
  [{ goals: ['missing'] }, 'goals.0'],
  [{ forced: [{ unit: 'u1', variant: 'missing' }] }, 'forced.0.variant'],
  [{ status: 'running', plan: { date: '2020-01-01T00:00:00Z' } }, 'plan.date'],
])('definition %# is refused at its fault', async (definition, path) => {
  expect((await experiment(definition)).created.body).toMatchObject({ status: 400, faults: [{ path }] });
});

test('any JSON value is served as it was saved', async () => {
  const value = { z: "zoë-東京🙂 \0 \ud800 '; DROP TABLE keys; --", a: [1.5, null, false] };
  const { decide } = await experiment({
    variants: [
      { key: 'a', value },
      { key: 'b', value: {} },
    ],
  });
  expect(JSON.stringify((await decide('u1')).value)).toBe(JSON.stringify(value));
});

test('only a draft can be deleted, and a metric only when no experiment uses it', async () => {
  const { project, path, edit, decide } = await experiment({});
  const metric = { key: 'bought', kind: 'conversion', event: 'purchase' };
  await server.ok('POST', `${project.path}/metrics`, metric);
  await server.ok('PUT', `${project.path}/metrics/bought`, { ...metric, event: 'order' });
  expect(await server.ok('GET', `${project.path}/metrics`)).toEqual([
    { ...metric, event: 'order', direction: 'increase' },
  ]);
  await edit({ goals: ['bought'] });
  const inUse = await server.api('DELETE', `${project.path}/metrics/bought`);
  expect(inUse.body).toMatchObject({ code: 'metric-in-use', detail: expect.stringContaining('trial') });

  await server.ok('DELETE', path);
  expect((await decide('u1')).code).toBe('FLAG_NOT_FOUND');
  await server.ok('DELETE', `${project.path}/metrics/bought`);
  expect((await server.api('DELETE', (await experiment({ status: 'running' })).path)).body.code).toBe(
    'not-a-draft',
  );
});
