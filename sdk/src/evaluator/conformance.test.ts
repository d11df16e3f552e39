import conformance from '../../conformance.json';
import { draw, saltSeed } from './bucketing.js';
import { createEvaluator } from './index.js';
import { hashText } from './murmur3.js';
import { strictOperators } from './rules/functions.js';

const { hashes, draws, expressions, suites } = conformance;

test('hashes', () => {
  expect(hashes.map((each) => ({ ...each, hash: hashText(each.text, each.seed) >>> 0 }))).toEqual(hashes);
});

test('draws', () => {
  const drawn = draws.map(({ salt, id }) => {
    const hash = hashText(id, saltSeed(salt));
    return { salt, id, slot: draw(hash, 1), point: draw(hash, 2) };
  });
  expect(drawn).toEqual(draws);
});

test.each(expressions)('the expression $rule', ({ expression, cases }) => {
  const rules = { lets: [], hit: 'first', branches: [], otherwise: expression };
  const decision = {
    key: 'k',
    version: 1,
    type: 'json',
    unit: 'userId',
    salt: '',
    rules,
    required: [],
    maxProfileAge: null,
  };
  const { evaluate } = createEvaluator({ format: 1, experiments: [], decisions: [decision] });
  for (const { context, now, expect: value } of cases) {
    const { answer } = evaluate('k', context, null, { now });
    expect({ context, value: answer.value, reason: answer.reason }).toEqual({
      context,
      value,
      reason: 'STATIC',
    });
  }
});

describe.each(suites)('$name', ({ config, cases }) => {
  const { decide, evaluate } = createEvaluator(config);
  test.each(cases)('$name', ({ key, context, fallback, now, stored, expect: answer }) => {
    const assigned = (experiment, run, unit) =>
      stored.find((each) => each.experiment === experiment && each.run === run && each.unit === unit);
    const given = { now, assigned: stored && assigned };
    expect(
      now || stored ? evaluate(key, context, fallback, given).answer : decide(key, context, fallback),
    ).toEqual(answer);
  });
});

test('every operator has a case', () => {
  const text = JSON.stringify(expressions);
  expect(Object.keys(strictOperators).filter((op) => !text.includes(`"op":"${op}"`))).toEqual([]);
});
