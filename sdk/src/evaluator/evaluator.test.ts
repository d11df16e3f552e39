import fc from 'fast-check';
import { configOf, experiment, inBold, inControl } from '../../test/configs.js';
import { createEvaluator } from './index.js';

const decide = (changes, context, fallback?) =>
  createEvaluator(configOf(experiment(changes))).decide('checkout', context, fallback);
const serving = (value) => ({ variants: ['control', 'bold'].map((key) => ({ key, value })) });
const error = (code, value) => ({ value, variant: null, reason: 'ERROR', code, exposures: [] });

describe('the life cycle', () => {
  const forced = [{ unit: inControl.userId, variant: 'bold' }];

  test.each([
    [{ status: 'draft' }, 'Buy', null, 'DISABLED'],
    [{ status: 'paused' }, 'Buy', null, 'DISABLED'],
    [{ status: 'paused', control: 'bold' }, 'Buy now', null, 'DISABLED'],
    [{ status: 'stopped', chosen: 'bold' }, 'Buy now', 'bold', 'STATIC'],
    [{ allocations: [] }, 'Buy', null, 'DEFAULT'],
    [{ forced, allocations: [] }, 'Buy now', 'bold', 'TARGETING_MATCH'],
    [{ forced, status: 'draft' }, 'Buy now', 'bold', 'TARGETING_MATCH'],
    [{ forced, status: 'paused' }, 'Buy', null, 'DISABLED'],
    [{ forced, status: 'stopped', chosen: 'control' }, 'Buy', 'control', 'STATIC'],
  ])('%j serves %p with no exposure', (changes, value, variant, reason) => {
    expect(decide(changes, inControl, 'x')).toEqual({ value, variant, reason, version: 3, exposures: [] });
  });

  test('a stopped experiment needs no id', () => {
    expect(decide({ status: 'stopped', chosen: 'bold' }, null).value).toBe('Buy now');
  });

  test('an enrolled unit gets its variant and one exposure', () => {
    expect(decide({ unit: 'accountId' }, { userId: inControl.userId, accountId: inBold.userId })).toEqual({
      value: 'Buy now',
      variant: 'bold',
      reason: 'SPLIT',
      version: 3,
      exposures: [{ experiment: 'checkout', run: 2, allocation: 1, variant: 'bold', unit: inBold.userId }],
    });
  });
});

describe('values', () => {
  test.each([
    [false, true],
    [0, 5],
    ['', 'x'],
    [null, undefined],
    [[1], []],
  ])('S1: %p is served, not the fallback %p', (value, fallback) => {
    expect(decide(serving(value), inBold, fallback)).toMatchObject({ value, reason: 'SPLIT' });
  });

  test.each([
    ['1', 1],
    [0, false],
    [[], {}],
    [{}, []],
    [null, {}],
  ])('S1: %p does not fit the fallback %p', (value, fallback) => {
    expect(decide(serving(value), inBold, fallback)).toMatchObject(error('TYPE_MISMATCH', fallback));
    expect(decide(serving(value), {}, fallback).code).toBe('TYPE_MISMATCH');
  });

  test('changing an answer or the configuration changes no later answer', () => {
    const config = configOf(experiment(serving({ sizes: [1] })));
    const evaluator = createEvaluator(config);
    evaluator.decide('checkout', inBold).value.sizes.push(2);
    config.experiments[0].variants[1].value.sizes.push(3);
    config.experiments[0].allocations[0].to = 0;
    expect(evaluator.decide('checkout', inBold)).toMatchObject({ value: { sizes: [1] }, reason: 'SPLIT' });
  });
});

describe('bad input', () => {
  test.each(['nothing', '__proto__', 'constructor', undefined])('the key %p is not found', (key) => {
    const evaluator = createEvaluator(configOf(experiment()));
    expect(evaluator.decide(key, inBold)).toEqual({ ...error('FLAG_NOT_FOUND', null), version: null });
    expect(evaluator.decide(key, inBold, 'x').value).toBe('x');
  });

  test('names of built-in properties are ordinary keys and ids', () => {
    const entry = experiment({ key: '__proto__', forced: [{ unit: '__proto__', variant: 'bold' }] });
    const evaluator = createEvaluator(configOf(entry));
    expect(evaluator.decide('__proto__', { userId: '__proto__' }).reason).toBe('TARGETING_MATCH');
    expect(evaluator.decide('__proto__', { userId: 'constructor' }).reason).toBe('SPLIT');
  });

  test.each([null, undefined, 'u1', 7])('the context %p has no id', (context) => {
    expect(decide({}, context).code).toBe('TARGETING_KEY_MISSING');
  });

  test('a getter that throws gives the fallback', () => {
    const context = {
      get userId() {
        throw new Error('signed out');
      },
    };
    expect(decide({}, context, 'x')).toMatchObject(error('GENERAL', 'x'));
  });

  test.each([
    { status: 'archived' },
    { salt: undefined },
    { variants: null },
    { control: 'gone' },
    { chosen: 'gone' },
    { forced: [{ unit: 'u1', variant: 'gone' }] },
    { allocations: [{ id: 1, from: 0, to: 10_000, boundaries: [10_000] }] },
    { allocations: [{ id: 1, from: 9, to: 3, boundaries: [5_000, 10_000] }] },
  ])('S11: an entry with %j fails alone', (changes) => {
    const evaluator = createEvaluator(
      configOf(experiment({ key: 'broken', ...changes }), null, experiment()),
    );
    expect(evaluator.decide('broken', inBold, 'x')).toMatchObject(error('PARSE_ERROR', 'x'));
    expect(evaluator.decide('checkout', inBold, 'x').value).toBe('Buy now');
    expect(evaluator.keys).toEqual(['broken', 'checkout']);
  });

  test.each([{ format: 2, experiments: [experiment()] }, { format: 1 }, null])(
    'a configuration that cannot be read gives fallbacks',
    (config) => {
      expect(createEvaluator(config).decide('checkout', inBold, 'x')).toMatchObject(
        error('PARSE_ERROR', 'x'),
      );
    },
  );

  test('whatever a field and the context hold, the answer is a variant or the fallback', () => {
    const field = fc.constantFrom(...Object.keys(experiment()));
    const context = fc.oneof(fc.anything(), fc.record({ userId: fc.anything({ withBigInt: true }) }));
    const property = fc.property(field, fc.jsonValue(), context, (name, value, attributes) => {
      expect(['Buy', 'Buy now', 'x']).toContain(decide({ [name]: value }, attributes, 'x').value);
    });
    fc.assert(property, { seed: 1, numRuns: 1_000 });
  });
});
