import { createEvaluator } from '#evaluator';
import fc from 'fast-check';
import { ruleSets, sample } from '../../../test/support/rules/arbitraries.js';
import { decision, evaluatorOf, segment } from '../../../test/support/rules/decisions.js';
import { openScope } from './index.js';

function outcomeOf(condition: string, context, scope = openScope) {
  const { evaluate } = evaluatorOf([decision('d', condition, {}, scope)]);
  const { answer, trace } = evaluate('d', context, null, { trace: true });
  expect(evaluate('d', context, null, {}).answer).toEqual(answer);
  expect(answer.value).toBe(trace.branches[0].result === true);
  return trace.branches[0];
}

const resultOf = (...given) => outcomeOf(...given).result;

describe.each([{}, { country: null }])('R1: with %j', (context) => {
  test.each(['country != "FR"', 'country not in ["FR"]', 'not (country == "FR")'])(
    '%s is unknown',
    (condition) => {
      expect(outcomeOf(condition, context)).toEqual({
        branch: 0,
        result: null,
        notes: [{ kind: 'missing', attribute: 'country' }],
      });
    },
  );

  test('the form with has matches', () =>
    expect(resultOf('not has(country) or country != "FR"', context)).toBe(true));
});

test('R2: null is not zero, and unknown or true is true', () => {
  expect(resultOf('age < 18', { age: null })).toBeNull();
  expect(resultOf('age < 18 or plan == "pro"', { plan: 'pro' })).toBe(true);
  expect(resultOf('has(age)', { age: 0 })).toBe(true);
});

test.each([
  ['seats > 9', ['text', 'number']],
  ['seats != 3', ['text', 'number']],
  ['seats in [10, 20]', ['text', 'list of number']],
])('R3: %s does not coerce text, and the trace shows both types', (condition, types) => {
  expect(outcomeOf(condition, { seats: '10' })).toMatchObject({
    result: null,
    notes: [{ kind: 'mismatch', attribute: 'seats', types }],
  });
  expect(resultOf(condition, { seats: 10 })).toBe(true);
});

test('R3: only a unit id is read as text, and a mismatch leaves later branches to answer', () => {
  expect(outcomeOf('zip contains "10"', { zip: 10115 })).toMatchObject({
    result: null,
    notes: [{ types: ['number', 'text'] }],
  });
  expect(resultOf('userId in ["42"]', { userId: 42 })).toBe(true);
  const { decide } = evaluatorOf([decision('d', 'if seats > 9 then 1 else if has(seats) then 2 else 3')]);
  expect(decide('d', { seats: '10' }).value).toBe(2);
});

test('R4: an empty list holds nothing, and an emptied segment nobody', () => {
  expect([resultOf('team in []', { team: '' }), resultOf('team not in []', { team: '' })]).toEqual([
    false,
    true,
  ]);
  const { decide } = evaluatorOf([decision('d', 'segment("beta")')], {
    segments: [segment('beta', 'userId in []')],
  });
  expect(decide('d', { userId: 'u1' })).toMatchObject({ value: false, reason: 'DEFAULT' });
});

test('R5: versions compare by their numbers', () => {
  const versions = ['2.10.0', 'v2.9.0', '2.9', '2.9.0+77', '2.9.0-rc.1', 'latest'];
  expect(versions.map((app) => resultOf('semver(app) >= semver("2.9.0")', { app }))).toEqual([
    true,
    true,
    true,
    true,
    false,
    null,
  ]);
  expect(resultOf('semver(app) < semver("2.9.0")', { app: 'latest' })).toBeNull();
});

test("R6: a date is read in the project's zone", () => {
  const times = [
    '2026-02-28T15:00:00Z',
    '2026-03-01T00:00:00+09:00',
    new Date('2026-02-28T15:00:00Z'),
    '2026-02-28T14:59:59Z',
  ];
  const tokyo = { ...openScope, timeZone: 'Asia/Tokyo' };
  expect(times.map((signup) => resultOf('time(signup) >= time("2026-03-01")', { signup }, tokyo))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test.each([
  ['2026-03-29T01:59', '2026-03-29T00:59Z'],
  ['2026-03-29T02:30', '2026-03-29T01:30Z'],
  ['2026-10-25T01:59', '2026-10-24T23:59Z'],
  ['2026-10-25T02:30', '2026-10-25T01:30Z'],
])('as the clocks change in Berlin, %s is %s', (local, instant) => {
  expect(
    resultOf(`time(local) == time("${instant}")`, { local }, { ...openScope, timeZone: 'Europe/Berlin' }),
  ).toBe(true);
});

test('S11: an unknown operator makes its decision an error, even in a branch that is not reached, and spares the others', () => {
  const decisions = Array.from({ length: 30 }, (_, at) =>
    decision(`d${at}`, 'if a then 1 else if b > 1 then 2 else 3'),
  );
  decisions[7].rules.branches[1].when.op = 'sounds_like';
  const { decide } = evaluatorOf(decisions);
  expect(decide('d7', { a: true }, 0)).toMatchObject({ value: 0, reason: 'ERROR', code: 'PARSE_ERROR' });
  expect(decisions.filter(({ key }) => decide(key, {}, 0).value === 3)).toHaveLength(29);
});

test('a result that is unknown is false for a boolean, null for JSON, and otherwise an error', () => {
  const { decide } = evaluatorOf([
    decision('flag', 'if a then n > 1 else true'),
    decision('json', '{ limit: 1 / n }'),
    decision('number', '1 / n'),
  ]);
  expect(decide('flag', { a: true }, true)).toMatchObject({ value: false, reason: 'TARGETING_MATCH' });
  expect(decide('json', { n: 0 }).value).toEqual({ limit: null });
  expect(decide('number', { n: 0 }, 5)).toMatchObject({ value: 5, reason: 'ERROR', code: 'INVALID_CONTEXT' });
});

test('what every object inherits is not an attribute', () => {
  expect(
    resultOf('has(constructor) or has(__proto__) or has(cart.toString) or has(tags.length)', {
      cart: {},
      tags: [],
    }),
  ).toBe(false);
});

test('no context makes the evaluator throw', () => {
  const refuse = () => {
    throw new Error('unreadable');
  };
  const loop = {
    n: NaN,
    m: Infinity,
    s: Symbol(),
    t: refuse,
    userId: 10n,
    since: new Date(NaN),
    tags: new Array(3),
  };
  Object.assign(loop, { cart: loop, sizes: [loop] });
  const contexts = [
    null,
    undefined,
    7,
    'text',
    [],
    Object.create(null),
    loop,
    new Proxy({}, { get: refuse }),
  ];
  for (const rules of sample(ruleSets(0, 8), 1, 40)) {
    const { evaluate } = evaluatorOf([decision('d', rules)]);
    for (const [at, context] of contexts.entries()) {
      const [plain, traced] = [false, true].map(
        (trace) => evaluate('d', context, null, { trace, profile: () => undefined }).answer,
      );
      if (at < contexts.length - 1) expect([plain.code, traced.code]).not.toContain('GENERAL');
      else expect(['GENERAL', 'SEVERAL_ROWS_MATCHED', undefined]).toContain(plain.code);
    }
  }
});

test('no damage to one entry of a configuration makes the evaluator throw, or changes another answer', () => {
  const junk = [
    undefined,
    null,
    -1,
    'segment',
    true,
    [],
    {},
    [null],
    { op: 'and' },
    { op: 'decision', key: 'd' },
  ];
  const sound = decision('other', 'if n > 1 then "a" else "b"');
  const sets = sample(ruleSets(0, 6, ['s']), 2, 20);
  const placesIn = (holder) =>
    Object.entries(holder).flatMap(([name, value]) => [
      [holder, name],
      ...(value && typeof value === 'object' ? placesIn(value) : []),
    ]);
  const errors = fc
    .sample(fc.tuple(fc.nat(), fc.nat(junk.length - 1)), { seed: 1, numRuns: 400, unbiased: true })
    .filter(([place, kind], at) => {
      const entries = JSON.parse(
        JSON.stringify([decision('d', sets[at % sets.length]), segment('s', 'n > 1')]),
      );
      const places = placesIn(entries);
      const [holder, name] = places[place % places.length];
      holder[name] = junk[kind];
      const { decide, evaluate } = createEvaluator({
        format: 1,
        experiments: [],
        decisions: [entries[0], sound],
        segments: [entries[1]],
      });
      expect(decide('other', { n: 2 }).value).toBe('a');
      return [false, true].some(
        (trace) =>
          evaluate('d', { n: 2, s: 'a' }, null, { trace, profile: () => undefined }).answer.code ===
          'PARSE_ERROR',
      );
    });
  expect(errors.length).toBeGreaterThan(200);
});
