import { evaluateExpression } from '#evaluator';
import fc from 'fast-check';
import { ruleSets, sample } from '../../../../test/support/rules/arbitraries.js';
import {
  compileRules,
  formatRules,
  openScope,
  parseExpression,
  parseRules,
  printExpression,
  printRules,
  renderDiagnostic,
} from '../index.js';

const SEED = Number(process.env.SEED ?? 1);

const offer = `// loan-offer
let score = profile.credit_score // from the bureau

if not has(country) or country not in ["CN", "SG"] then "none"
// The best get the test.
else if score >= 700 and enrolled("loan-copy") then experiment("loan-copy")
else if score >= 600 and segment("verified") and rollout(20) then "plus"
else "basic"
`;

const valueOf = (text: string, context = {}) => {
  const { rules, diagnostics } = parseRules(text);
  expect(diagnostics).toEqual([]);
  return evaluateExpression({ op: 'if', ...rules }, context, {}, rules.lets);
};

/** Random rules as parsing gives them: first hit, and no attribute marked as an id. */
const drawn = JSON.parse(
  JSON.stringify(sample(ruleSets(0, 4, ['members']), SEED, 200), (name, value) =>
    name === 'id' ? undefined : name === 'hit' ? 'first' : value,
  ),
);

test.each([
  ['1 + 2 * 3 - 4 / 2', 5],
  ['10 - 4 - 3', 3],
  ['-2 * -(3 + 1) % 5', 3],
  ['true or true and false', true],
  ['not 1 == 2 and 3 not in [4]', true],
  ['if true then if false then 1 else 2 else 3', 2],
  ['{ in: [1, 2,], "a b": 3 }.in[1]', 2],
  ['"a\\"\\\\\\n\\u00e9\\d"', 'a"\\\né\\d'],
  ['"// no comment" // a comment', '// no comment'],
  ['context["if"] + größe + 价格', 6],
  ['let größe = größe * 10 größe + context.größe', 22],
  ['let a = größe\n[a, a]', [2, 2]],
  ['let a = größe\n(a + 1) * 2', 6],
  ['let a = größe\n-a', -2],
  ['let a = größe\n  - 1\n  // less\n  - 1\na', 0],
  ['let a = größe\n  not in [1]\nnot a', false],
  ['let a = "ab" contains "b"\ncontains([a], true)', true],
])('%j is %j', (text, expected) => {
  expect(valueOf(text, { if: 1, größe: 2, 价格: 3 })).toEqual(expected);
});

test.each([
  ['a byte order mark', `\ufeff${offer}`],
  ['Windows line ends', offer.replaceAll('\n', '\r\n')],
  ['old Mac line ends', offer.replaceAll('\n', '\r')],
  ['non-breaking spaces', offer.replaceAll(' then ', '\u00a0then\u202f')],
  ['zero-width spaces and tabs', offer.replaceAll(' and ', '\u200b\tand\u3000')],
])('rules pasted with %s mean and format the same', (_, pasted) => {
  expect(parseRules(pasted)).toEqual({ rules: parseRules(offer).rules, diagnostics: [] });
  expect(formatRules(pasted)).toBe(offer);
});

test('the formatter gives each branch a line, evens out spaces, and keeps comments and spellings', () => {
  const untidy = `\n\n  let  a=-1.50 //why  \n\n\n\n if(a>b[0])and\nf.g in[\n1 ,\n      // two\n2\n]then{x:min(a,-b),y:{}}else\nif c then[ ]else 1e3 // end`;
  expect(formatRules(untidy)).toBe(`let a = -1.50 //why

if (a > b[0]) and
  f.g in [
    1,
    // two
    2
  ] then { x: min(a, -b), y: {} }
else if c then []
else 1e3 // end
`);
  expect(formatRules('if a then')).toBeNull();
});

test('printed rules parse to the same tree, and are formatted already', () => {
  for (const rules of drawn) {
    const text = printRules(rules);
    expect([text, parseRules(text)]).toEqual([text, { rules, diagnostics: [] }]);
    expect(formatRules(text)).toBe(text);
  }
});

test.each([
  '(a).b',
  '-(5)',
  '-(-a)',
  '(-5)[a]',
  'a - (b - c)',
  '(a and b) and c',
  '(not a) == b',
  'context.not',
  'a["b c"][0]',
  '1e+21',
  'matches(a, "\\\\b\\u0008")',
])('%s is printed as it is written', (text) =>
  expect(printExpression(parseExpression(text).expression)).toBe(text),
);

test('mutated rules get errors that lie within the text, or else keep their meaning and comments when formatted', () => {
  const pieces = [
    ...'()[]{}",.:-=<!\\\'\n\r\0\u00a0“😀',
    '\ud800',
    '//',
    ' // x\n',
    ' if ',
    ' else ',
    ' not ',
    ' in ',
    'let ',
    '=>',
    '1e999',
    'null',
    'profile',
    ' contains ',
    '\n-',
    '\n(',
    '__proto__',
    'constructor(',
  ];
  const damage = fc.tuple(
    fc.nat(),
    fc.constantFrom(0, 0, 1, 3, 20),
    fc.constantFrom('', ...pieces),
    fc.boolean(),
  );
  const spacing = fc.tuple(
    fc.nat(),
    fc.constant(0),
    fc.constantFrom('\n', ' // x\n', '\r\n\n'),
    fc.boolean(),
  );
  const edit = fc.oneof(damage, damage, spacing);
  const sources = [offer, ...drawn.map(printRules).filter(({ length }) => length < 500)];
  const comments = (text: string) => text.match(/\/\/ x/g)?.length;
  let parsed = 0;
  for (const [at, edits] of fc
    .sample(fc.array(edit, { minLength: 1, maxLength: 3 }), { seed: SEED, numRuns: 1000, unbiased: true })
    .entries()) {
    const text = edits.reduce(
      (before, [place, removed, piece, isAtGap]) => {
        const from = isAtGap
          ? before.indexOf(' ', place % (before.length + 1)) + 1
          : place % (before.length + 1);
        return before.slice(0, from) + piece + before.slice(from + removed);
      },
      sources[at % 4 ? at % sources.length : 0],
    );
    const { rules, diagnostics } = compileRules(text, openScope);
    expect([text, rules === null]).toEqual([text, diagnostics.some(({ severity }) => severity === 'error')]);
    expect(diagnostics.filter(({ from, to }) => !(0 <= from && from <= to && to <= text.length))).toEqual([]);
    for (const diagnostic of diagnostics)
      expect(renderDiagnostic('f', text, diagnostic).split('\n')).toHaveLength(3);

    const tree = parseRules(text).rules;
    if (!tree) continue;
    parsed++;
    const formatted = formatRules(text);
    expect([text, parseRules(formatted).rules, formatRules(formatted), comments(formatted)]).toEqual([
      text,
      tree,
      formatted,
      comments(text),
    ]);
    expect([text, parseRules(printRules(tree)).rules]).toEqual([text, tree]);
  }
  expect(parsed).toBeGreaterThan(150);
});
