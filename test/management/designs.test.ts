import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createEvaluator } from '#evaluator';
import { liftgate } from '../support/cli.js';
import { decisionsOf } from '../support/decisions.js';
import { servedConfig, unitIds, variantsUnder } from '../support/experiments.js';
import { sharedServer } from '../support/server.js';

const ids = unitIds(20_000);
const variants = [{ key: 'a' }, { key: 'b' }];
const holdout = {
  holdout: true,
  variants: [
    { key: 'held-out', weight: 5 },
    { key: 'rest', weight: 95 },
  ],
};

let server, project, app;

const attempt = (key, more) =>
  app.api('POST', 'experiments', { key, salt: key, status: 'running', variants, ...more });
const create = async (key, more = {}) => expect((await attempt(key, more)).body).toMatchObject({ key });
const edit = (key, fields) => app.ok('PATCH', `experiments/${key}`, fields);
const refusal = async (key, fields) => (await app.api('PATCH', `experiments/${key}`, fields)).body;
const evaluator = async () => createEvaluator(await servedConfig(server, project));
const share = (list, test) => list.filter(test).length / list.length;
async function assigned(...keys) {
  const config = await servedConfig(server, project);
  return keys.map((key) => variantsUnder(config, key, ids));
}

beforeAll(async () => void (server = await sharedServer()));
afterAll(() => server.remove());
beforeEach(async () => {
  project = await server.project();
  app = decisionsOf(server, project);
});

test('A5: separate layers are independent, one layer excludes, and held-out units enter neither', async () => {
  await create('quarter', holdout);
  await create('cart-1', { layer: 'one', heldOutBy: ['quarter'] });
  await create('cart-2', { layer: 'two', heldOutBy: ['quarter'] });
  const [held, first, second] = await assigned('quarter', 'cart-1', 'cart-2');
  expect(share(held, (side) => side === 'held-out')).toBeCloseTo(0.05, 2);
  const pairs = ids.flatMap((_, at) => (held[at] === 'rest' ? first[at] + second[at] : []));
  for (const pair of ['aa', 'ab', 'ba', 'bb'])
    expect(Math.abs(share(pairs, (each) => each === pair) - 0.25)).toBeLessThan(0.01);
  expect(ids.filter((_, at) => held[at] === 'held-out' && (first[at] || second[at]))).toEqual([]);

  for (const key of ['cart-1', 'cart-2'])
    await app.ok('POST', `experiments/${key}/restart`, { layer: 'cart', traffic: 50, salt: `${key}/2` });
  const [left, right] = await assigned('cart-1', 'cart-2');
  const entered = ids.map((_, at) => Number(left[at] !== null) + Number(right[at] !== null));
  expect(entered).toEqual(held.map((side) => (side === 'rest' ? 1 : 0)));
  expect(Math.abs(share(left, (variant) => variant === 'b') - 0.95 / 4)).toBeLessThan(0.01);
  expect((await attempt('cart-3', { layer: 'cart', traffic: 1 })).body).toMatchObject({
    code: 'layer-full',
    detail: expect.stringContaining('"cart-1" has 50%'),
  });
});

test('slots of a layer change hands without moving a unit, and survive export, apply and compile', async () => {
  await create('first', { layer: 'cart', traffic: 20 });
  await create('second', { layer: 'cart', traffic: 30 });
  const [small] = await assigned('first');
  await edit('first', { traffic: 60, variants: [{ key: 'a', weight: 3 }, { key: 'b' }] });
  await edit('second', { traffic: 10 });
  expect((await refusal('first', { traffic: 80 })).code).toBe('layer-full');
  expect((await refusal('first', { layer: null })).code).toBe('restart-required');
  expect((await attempt('accounts', { layer: 'cart', traffic: 1, unit: 'accountId' })).body.code).toBe(
    'layer-unit',
  );
  await edit('second', { status: 'stopped' });
  await create('third', { layer: 'cart', traffic: 10 });
  expect((await edit('first', { traffic: 90 })).runs[0].layerSlots).toEqual([
    { from: 0, to: 2000 },
    { from: 5000, to: 9000 },
    { from: 3000, to: 5000 },
    { from: 9000, to: 10_000 },
  ]);
  await create('kept', { sticky: true, traffic: 40 });
  await edit('kept', { variants: [{ key: 'a', weight: 9 }, { key: 'b' }] });
  await create('quarter', holdout);
  await create('covered', { heldOutBy: ['quarter'] });

  const keys = ['first', 'third', 'covered'];
  const live = await assigned(...keys);
  expect(ids.filter((_, at) => small[at] !== null && small[at] !== live[0][at])).toEqual([]);
  expect(ids.filter((_, at) => (live[0][at] === null) === (live[1][at] === null))).toEqual([]);

  const folder = mkdtempSync(join(tmpdir(), 'liftgate-designs-'));
  const file = join(folder, 'liftgate.yaml');
  writeFileSync(file, (await project.cli('export')).stdout);
  const other = await server.project();
  const [applied, again, compiled] = await Promise.all([
    other.cli('apply', file),
    project.cli('apply', file, '--json'),
    liftgate(['compile', file]),
  ]);
  rmSync(folder, { recursive: true });
  expect(applied.stderr).toBe('');
  expect(new Set(JSON.parse(again.stdout).changes.map(({ action }) => action))).toEqual(
    new Set(['unchanged']),
  );
  for (const config of [await servedConfig(server, other), JSON.parse(compiled.stdout)]) {
    expect(keys.map((key) => variantsUnder(config, key, ids))).toEqual(live);
    expect(config.experiments.find(({ key }) => key === 'kept').allocations).toEqual([
      { id: 2, from: 0, to: 4000, boundaries: [9000, 10_000] },
    ]);
  }
});

test('a holdout takes the lowest slots of its salt, and withholds a winner until it stops', async () => {
  // fixtures/bucketing.json gives these ids the slots 4546 and 4849.
  const [held, rest] = [{ userId: 'ac512b01-f18d-d1ee-d77c-96c0084f3dd6' }, { userId: '74606' }];
  const weights = [
    { key: 'held-out', weight: 47 },
    { key: 'rest', weight: 53 },
  ];
  await create('quarter', { holdout: true, salt: 'checkout-button', variants: weights });
  await create('cart', { heldOutBy: ['quarter'] });
  await app.publish('offer', 'if enrolled("cart") then experiment("cart") else "none"');
  const logged = ({ exposures }) => exposures.map(({ experiment }) => experiment);
  for (const key of ['cart', 'offer']) {
    const { decide } = await evaluator();
    expect([logged(decide(key, held)), logged(decide(key, rest))]).toEqual([
      ['quarter'],
      ['quarter', 'cart'],
    ]);
    expect([decide(key, held).reason, decide(key, rest).reason]).toEqual(['DEFAULT', 'SPLIT']);
  }

  await edit('cart', { status: 'stopped', chosen: 'b' });
  expect(await app.decide('cart', held)).toMatchObject({
    value: 'a',
    variant: null,
    code: 'HELD_OUT',
    exposures: [{ variant: 'held-out' }],
  });
  expect(await app.decide('cart', rest)).toMatchObject({
    value: 'b',
    reason: 'STATIC',
    exposures: [{ variant: 'rest' }],
  });
  expect((await app.ok('GET', 'experiments/quarter/results')).variants.map(({ units }) => units)).toEqual([
    1, 1,
  ]);

  expect((await edit('quarter', { status: 'stopped' })).chosen).toBe('rest');
  expect(await app.decide('cart', held)).toMatchObject({ value: 'b', exposures: [] });
});

test('designs that cannot work are refused with the reason', async () => {
  await create('quarter', holdout);
  await create('later', { ...holdout, status: 'draft' });
  await create('plain');
  for (const [fields, reason] of [
    [{ heldOutBy: ['plain'] }, /no holdout "plain"/],
    [{ heldOutBy: ['later'] }, /Start it first/],
    [{ heldOutBy: ['quarter'], unit: 'accountId' }, /same unit/],
    [{ ...holdout, traffic: 5 }, /traffic at 100/],
    [{ ...holdout, control: 'rest' }, /first the control/],
    [{ switchback: { blockMinutes: 30 }, sticky: true }, /cannot have sticky/],
    [{ switchback: { blockMinutes: 30, washoutMinutes: 30 } }, /shorter than a block/],
    [{ guardrails: ['missing'] }, /no metric "missing"/],
    [{ goals: ['bought'], exploratory: ['bought'] }, /one role/],
  ])
    expect((await attempt('new', fields)).body.detail).toMatch(reason);
  expect((await refusal('plain', { heldOutBy: ['quarter'] })).code).toBe('restart-required');
  expect((await refusal('quarter', { status: 'paused' })).detail).toMatch(/cannot pause/);
  expect((await app.api('POST', 'experiments/quarter/restart', {})).body.code).toBe('holdout-restart');
});

test('an exposure carries the declared dimensions, except a sensitive one', async () => {
  await create('cart', { dimensions: ['plan', 'age', 'country', 'cart'] });
  await server.ok('PUT', `${project.path}/attributes`, { key: 'age', type: 'number', sensitive: true });
  const context = { userId: 'u1', plan: 'pro', age: 41, cart: { items: 2 }, email: 'pat@example.com' };
  for (const { exposures } of [
    await app.decide('cart', context),
    (await evaluator()).decide('cart', context),
  ])
    expect(exposures[0].attributes).toEqual({ plan: 'pro' });
});

test('a switchback gives a region one variant a block, drawn independently', async () => {
  await create('pricing', { switchback: { blockMinutes: 30, region: 'city' } });
  const { evaluate, decide } = await evaluator();
  const at = (minute, city, userId = 'u1') =>
    evaluate('pricing', { city, userId }, null, { now: minute * 60_000 }).answer;
  const blocks = Array.from({ length: 2000 }, (_, block) => block * 30);
  expect(
    blocks.filter((start) => at(start, 'Oslo').variant !== at(start + 29.99, 'Oslo', 'u2').variant),
  ).toEqual([]);
  for (const test of [
    (start) => at(start, 'Oslo').variant === 'b',
    (start) => at(start, 'Oslo').variant === at(start + 30, 'Oslo').variant,
    (start) => at(start, 'Oslo').variant === at(start, 'Bergen').variant,
  ])
    expect(Math.abs(share(blocks, test) - 0.5)).toBeLessThan(0.04);
  expect(at(95, 'Oslo').exposures[0].unit).toBe('3:Oslo');
  expect(decide('pricing', { city: 'Oslo' }).reason).toBe('SPLIT');
  expect(decide('pricing', { userId: 'u1' })).toMatchObject({ variant: null, code: 'TARGETING_KEY_MISSING' });
});
