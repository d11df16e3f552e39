import { evaluateExpression } from '#evaluator';
import fc from 'fast-check';
import { conditionOf } from '../../../../test/support/rules/decisions.js';
import { compilePattern } from '../index.js';

const matches = (pattern: string, text: string) =>
  evaluateExpression(conditionOf(`matches(text, "${pattern}")`), { text });

test("random patterns match what JavaScript's do", () => {
  const atoms = fc.constantFrom(
    'a',
    'b',
    '.',
    '\\d',
    '\\W',
    '\\s',
    '\\S',
    '[a-c1]',
    '[^a\\d]',
    '[]',
    '[^]',
    '😀',
    '\\.',
  );
  const counts = fc.constantFrom('', '', '', '*', '+', '?', '{2}', '{0,2}', '{1,}', '+?', '{0}');
  const over = (atom) => {
    const term = fc.oneof(
      { arbitrary: fc.tuple(atom, counts).map((parts) => parts.join('')), weight: 5 },
      fc.constantFrom('^', '$', '\\b'),
    );
    return fc
      .array(fc.string({ unit: term, minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 2 })
      .map((choices) => choices.join('|'));
  };
  const patterns = fc.sample(
    over(
      fc.oneof(
        atoms,
        over(atoms).map((inner) => `(${inner})`),
      ),
    ),
    { seed: 1, numRuns: 500 },
  );
  const texts = fc.sample(fc.string({ unit: fc.constantFrom(...'aab1 .\n\u00a0😀'), maxLength: 5 }), {
    seed: 1,
    numRuns: 20,
  });
  const results = patterns.flatMap((pattern) => {
    const condition = conditionOf(`matches(text, "${pattern}")`);
    const expected = texts.map((text) => new RegExp(pattern, 'u').test(text));
    expect([pattern, texts.map((text) => evaluateExpression(condition, { text }))]).toEqual([
      pattern,
      expected,
    ]);
    return expected;
  });
  expect(results.filter((result) => !result).length / results.length).toBeGreaterThan(0.2);
});

test('a needless backslash is allowed', () => {
  expect(matches('^\\w+\\-\\d\\@x\\.com$', 'ab-1@x.com')).toBe(true);
});

test.each([
  ['([a-z', 'unterminated character class'],
  ['(?<=id-)\\d+', 'a lookbehind, such as (?<=id-)'],
  ['a(?!b)', 'a lookahead'],
  ['(a)\\1', 'a backreference'],
  ['\\p{L}', 'a Unicode property'],
  ['(?i)a', 'match lower(text)'],
  ['a{1001}', 'a count above 1000'],
])('R7: %s is refused with the reason', (pattern, reason) => {
  expect(compilePattern(pattern)).toEqual({ error: expect.stringContaining(reason) });
});

test('R7: a pattern that would make a backtracking engine hang is answered', () => {
  expect([40, 10_000].map((letters) => matches('^(\\w+\\s?)+$', `${'a'.repeat(letters)}!`))).toEqual([
    false,
    false,
  ]);
});
