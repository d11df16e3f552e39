import { decision, evaluatorOf } from '../../../test/support/rules/decisions.js';
import { compileRules, formatRules, openScope } from './index.js';

const times = (count: number, make: (at: number) => string, gap = '\n') =>
  Array.from({ length: count }, (_, at) => make(at)).join(gap);
const codesOf = (text: string) => compileRules(text, openScope).diagnostics.map(({ code }) => code);
const valueOf = (text: string, context) => evaluatorOf([decision('d', text)]).decide('d', context).value;

test('a chain of 5,000 branches is not deep', () => {
  const text = `${times(5000, (at) => `if n == ${at} then "v${at}"`, '\nelse ')}\nelse "none"\n`;
  expect(valueOf(text, { n: 4999 })).toBe('v4999');
  expect(formatRules(text)).toBe(text);
});

test('nor are 5,000 alternatives or a list of 20,000', () => {
  expect(
    valueOf(
      times(5000, (at) => `n == ${at}`, ' or '),
      { n: 4999 },
    ),
  ).toBe(true);
  expect(valueOf(`n in [${times(20_000, String, ', ')}]`, { n: 19_999 })).toBe(true);
});

const nestings = {
  calls: (depth) => `${'floor('.repeat(depth)}n${')'.repeat(depth)}`,
  lists: (depth) => `${'['.repeat(depth)}n${']'.repeat(depth)}`,
  signs: (depth) => `${'-'.repeat(depth)}n`,
  sums: (depth) => `n${' + n'.repeat(depth)}`,
  'sums of sums': (depth) => `${'('.repeat(depth / 10)}n${`${' + n'.repeat(10)})`.repeat(depth / 10)}`,
  steps: (depth) => `(n)${'.a'.repeat(depth)}`,
  choices: (depth) => `${'if a then '.repeat(depth)}1${' else 2'.repeat(depth)}`,
};

test.each(Object.entries(nestings))('%s may be nested 90 deep, but not 110 or 20,000', (_, nested) => {
  expect([90, 110, 20_000].map((depth) => codesOf(nested(depth)))).toEqual([[], ['too-deep'], ['too-deep']]);
});

test.each([
  ['too-long', `"${'a'.repeat(1_000_000)}"`],
  ['too-deep', '('.repeat(900_000)],
  ['too-deep', `let a0 = n\n${times(120, (at) => `let a${at + 1} = -a${at}`)}\na120`],
  ['null-comparison', `"${' '.repeat(900_000)}" == null`],
  ['too-many-lets', `${times(501, (at) => `let a${at} = 1`)}\n1`],
  ['too-large', `let a0 = [n]\n${times(20, (at) => `let a${at + 1} = [a${at}, a${at}]`)}\na20`],
  ['too-large', times(5000, () => 'matches(s, "a{999}")', ' or ')],
  ['invalid-pattern', 'matches(s, "(a{100}){100}")'],
  ['invalid-pattern', 'matches(s, "((((){999}){999}){999}){999}")'],
])('at or beyond a limit the only error is %s', (code, text) => {
  expect(codesOf(text)).toEqual([code]);
});

test('a text full of errors gets the first hundred', () => {
  expect(codesOf(times(20_000, () => 'a = 1', '\nor '))).toHaveLength(100);
  expect(codesOf('} ? ;\n'.repeat(100_000))[0]).toBe('syntax');
});

test('an answer that would take too many steps is an error', () => {
  const { decide } = evaluatorOf([decision('d', 'any(ids, a => any(ids, b => a + b < 0))')]);
  const ids = (length: number) => ({ ids: Array.from({ length }, (_, at) => at) });
  expect(decide('d', ids(300), true)).toMatchObject({ value: false, reason: 'DEFAULT' });
  expect(decide('d', ids(50_000), true)).toMatchObject({
    value: true,
    reason: 'ERROR',
    code: 'INVALID_CONTEXT',
  });
});

test('a value that multiplies through a chain of decisions ends at the step limit', () => {
  const chain = Array.from({ length: 30 }, (_, at) =>
    decision(
      `d${at}`,
      at === 0
        ? '[1]'
        : `[${Array(3)
            .fill(`decision("d${at - 1}")`)
            .join(', ')}]`,
    ),
  );
  const { decide } = evaluatorOf(chain);
  expect(decide('d1').value).toEqual([[1], [1], [1]]);
  expect(decide('d29')).toMatchObject({ reason: 'ERROR', code: 'INVALID_CONTEXT' });
});
