import vectors from '../../../test/fixtures/bucketing.json';
import { configOf, experiment, inBold } from '../../test/configs.js';
import { createEvaluator, unitId } from './index.js';

const ids = Array.from({ length: 100_000 }, (_, number) => `user-${number}`);
const three = ['a', 'b', 'c'].map((key) => ({ key, value: key }));
const slots = (from, to, boundaries, id = 1) => ({ id, from, to, boundaries });

function deciderFor(changes = {}) {
  const { decide } = createEvaluator(configOf(experiment(changes)));
  return (userId) => decide('checkout', { userId });
}

function variantsOf(changes, units = ids) {
  const decide = deciderFor(changes);
  return units.map((id) => decide(id).variant);
}

/** Within four standard deviations of the binomial's mean. */
function expectShare(variants, key, share) {
  const count = variants.filter((variant) => variant === key).length;
  const expected = variants.length * share;
  expect(Math.abs(count - expected)).toBeLessThanOrEqual(4 * Math.sqrt(expected * (1 - share)));
}

test('both draws match the vectors of an independent implementation', () => {
  const misses = vectors.filter(({ id, salt, draw1, draw2 }) => {
    const allocations = [slots(draw1, draw1 + 1, [draw2, draw2 + 1, 10_000])];
    return deciderFor({ salt, variants: three, control: 'a', allocations })(id).variant !== 'b';
  });
  expect(vectors).toHaveLength(300);
  expect(misses).toEqual([]);
});

test('a range of slots includes its start and excludes its end', () => {
  const reason = (from, to) =>
    deciderFor({ allocations: [slots(from, to, [5_000, 10_000])] })(inBold.userId).reason;
  expect([reason(0, inBold.slot), reason(inBold.slot, 10_000)]).toEqual(['DEFAULT', 'SPLIT']);
});

test('a lone surrogate is hashed as the replacement character', () => {
  const spell = (character) => ids.slice(0, 200).map((id) => `${character}${id}${character}`);
  expect(variantsOf({}, spell('\ud83d'))).toEqual(variantsOf({}, spell('\ufffd')));
  expect(variantsOf({}, spell('\ude42'))).toEqual(variantsOf({}, spell('\ufffd')));
});

test('A1: an integer and its digits are one unit', () => {
  const decide = deciderFor();
  expect(decide(74606)).toEqual(decide('74606'));
  expect(decide(74606n).exposures).toEqual([
    { experiment: 'checkout', run: 2, allocation: 1, variant: 'control', unit: '74606' },
  ]);
  expect([-7, -0, 2 ** 53 - 1].map(unitId)).toEqual(['-7', '0', '9007199254740991']);
});

test.each([undefined, null, '', 1.5, NaN, 2 ** 53, true, {}, ['u1']].map((id) => [id]))(
  'A2: the id %p is never enrolled',
  (id) => {
    expect(deciderFor()(id)).toEqual({
      value: 'Buy',
      variant: null,
      reason: 'DEFAULT',
      code: 'TARGETING_KEY_MISSING',
      version: 3,
      exposures: [],
    });
  },
);

test('A2: zero is a real id', () => {
  expect(deciderFor()(0)).toMatchObject({ reason: 'SPLIT', exposures: [{ unit: '0' }] });
});

test('A3: moving traffic up and down moves no unit between variants', () => {
  const steps = [1_000, 5_000, 1_000, 10_000].map((to) => {
    const variants = variantsOf({ allocations: [slots(0, to, [5_000, 10_000])] });
    expectShare(variants, 'control', to / 20_000);
    expectShare(variants, 'bold', to / 20_000);
    return variants;
  });
  steps.forEach((step) =>
    expect(step.every((variant, at) => !variant || variant === steps[3][at])).toBe(true),
  );
  expect(steps[0].every((variant, at) => variant === steps[2][at] && (!variant || steps[1][at]))).toBe(true);
});

test.each([
  { boundaries: [3_333, 6_667, 10_000], shares: [1 / 3, 1 / 3, 1 / 3] },
  { boundaries: [9_990, 10_000, 10_000], shares: [0.999, 0.001, 0] },
  { boundaries: [0, 5_000, 10_000], shares: [0, 0.5, 0.5] },
])('A4: boundaries $boundaries give each arm its share and leave no gap', ({ boundaries, shares }) => {
  const variants = variantsOf({ variants: three, control: 'a', allocations: [slots(0, 10_000, boundaries)] });
  three.forEach(({ key }, at) => expectShare(variants, key, shares[at]));
  expect(variants.includes(null)).toBe(false);
});

test('A4: weights of 0 and 0 are an error', () => {
  expect(deciderFor({ allocations: [slots(0, 10_000, [0, 0])] })('u1').code).toBe('PARSE_ERROR');
});

test('A8: a later allocation applies its own weights to its own slots', () => {
  const allocations = [slots(0, 2_000, [9_000, 10_000]), slots(2_000, 6_000, [5_000, 10_000], 2)];
  const decide = deciderFor({ allocations });
  const cells = ids
    .map((id) => decide(id).exposures[0])
    .map((seen) => seen && `${seen.allocation} ${seen.variant}`);
  expectShare(cells, '1 bold', 0.02);
  expectShare(cells, '2 bold', 0.2);
  expectShare(cells, undefined, 0.4);
});
