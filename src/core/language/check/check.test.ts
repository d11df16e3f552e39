import { compileExpression, compileRules, openScope, renderDiagnostic } from '../index.js';

const declared = {
  score: 'number',
  plan: 'text',
  app: 'text',
  since: 'text',
  tags: 'list',
  'profile.income': 'number',
};
const scope = {
  ...openScope,
  attributes: new Map([
    ...Object.entries(declared).map(([name, type]) => [name, { type, source: 'declared' }]),
    ['seats', { type: 'number', source: 'observed' }],
  ]),
  segments: new Set(['verified']),
  decisions: new Map([['limit', 'number']]),
  experiments: new Map([['copy', 'text']]),
  required: new Set(['plan', 'score']),
};

const diagnosticsOf = (text: string, expected?) => compileRules(text, scope, expected).diagnostics;
const mended = (text: string, { from, to, replacement }) =>
  text.slice(0, from) + replacement + text.slice(to);

test.each([
  ['plan = "pro"', 'wrong-operator', 'plan == "pro"'],
  ['plan <> "pro"', 'wrong-operator', 'plan != "pro"'],
  ['score ≥ 1', 'wrong-operator', 'score >= 1'],
  ['a&&b', 'wrong-operator', 'a and b'],
  ['a || b', 'wrong-operator', 'a or b'],
  ['!has(a)', 'wrong-operator', 'not has(a)'],
  ['a AND b', 'syntax', 'a and b'],
  ['if a then 1\nelif b then 2\nelse 3', 'syntax', 'if a then 1\nelse if b then 2\nelse 3'],
  ["plan == 'pro'", 'wrong-quotes', 'plan == "pro"'],
  ['plan == “pro”', 'wrong-quotes', 'plan == "pro"'],
  ['score >= "600"', 'type-mismatch', 'score >= 600'],
  ['other >= "600"', 'type-mismatch', 'other >= 600'],
  ['score in ["1", "2"]', 'type-mismatch', 'score in [1, 2]'],
  ['userId == 42', 'type-mismatch', 'userId == "42"'],
  ['plan == ["a", "b"]', 'type-mismatch', 'plan in ["a", "b"]'],
  ['plan > 5', 'type-mismatch', 'number(plan) > 5'],
  ['since < now()', 'type-mismatch', 'time(since) < now()'],
  ['semver(app) >= "2.9.0"', 'type-mismatch', 'semver(app) >= semver("2.9.0")'],
  ['other >= semver("2.9.0")', 'type-mismatch', 'semver(other) >= semver("2.9.0")'],
  ['tags.length > 1', 'type-mismatch', 'length(tags) > 1'],
  ['app >= "2.9.0"', 'text-order', 'semver(app) >= semver("2.9.0")'],
  ['since < "2026-03-01"', 'text-order', 'time(since) < time("2026-03-01")'],
  ['plan == null', 'null-comparison', 'not has(plan)'],
  ['null != plan', 'null-comparison', 'has(plan)'],
  ['1 < score <= 9', 'chained-comparison', '1 < score and score <= 9'],
  ['zip == 01234', 'invalid-number', 'zip == "01234"'],
  ['id == 9007199254740993', 'invalid-number', 'id == "9007199254740993"'],
  ['startsWith(plan, "p")', 'unknown-function', 'starts_with(plan, "p")'],
  ['segment("verfied")', 'unknown-segment', 'segment("verified")'],
  ['segment(verified)', 'wrong-arguments', 'segment("verified")'],
  ['decision("copy")', 'unknown-decision', 'experiment("copy")'],
  ['enrolled("Copy")', 'unknown-experiment', 'enrolled("copy")'],
  ['socre > 1', 'unknown-attribute', 'score > 1'],
  ['income > 1', 'unknown-attribute', 'profile.income > 1'],
  ['city == "New\u00a0York\u200b"', 'invisible-character', 'city == "New York"'],
  ['a == True', 'unknown-attribute', 'a == true'],
  ['country != "FR"', 'negation-of-missing', 'not has(country) or country != "FR"'],
  ['a and country not in ["FR"]', 'negation-of-missing', 'a and (not has(country) or country not in ["FR"])'],
  ['not (country == "FR")', 'negation-of-missing', 'not has(country) or not (country == "FR")'],
  [
    'if age < 18 then "deny" else "gold"',
    'refusal-skipped',
    'if not has(age) or age < 18 then "deny" else "gold"',
  ],
  [
    'let a = age\nif a < 18 then false else true',
    'refusal-skipped',
    'let a = age\nif not has(a) or a < 18 then false else true',
  ],
])('%j gets %s and is mended to %j', (text, code, expected) => {
  const [first] = diagnosticsOf(text);
  expect([first.code, mended(text, first)]).toEqual([code, expected]);
  expect(diagnosticsOf(expected)).toEqual([]);
});

test.each([
  ['', 'syntax', 'nothing here'],
  ['if a 1 else 2', 'syntax', 'Expected "then"'],
  ['min(1, 2', 'syntax', 'Add "," or ")"'],
  ['if a then 1\nelif b then 2\nelse 3', 'syntax', 'Write "else if"'],
  ['if a then 1', 'missing-else', 'End with "else"'],
  ['if a then "x else 2', 'unclosed-text', 'no closing quote'],
  ['if score then 1 else 2', 'type-mismatch', 'score is a number, but a condition is true or false'],
  ['if a then 1 else "x"', 'type-mismatch', 'Give every branch the same type'],
  ['decision("limit") == "x"', 'type-mismatch', 'is a number and "x" is text'],
  ['plan + 1', 'type-mismatch', '"+" needs a number'],
  ['{ v: [semver(app)] }', 'type-mismatch', 'can only be compared'],
  ['plan > "a"', 'text-order', 'Text has no order'],
  ['time("2026-02-30") < now()', 'invalid-time', 'not a date or time'],
  ['semver(app) > semver("latest")', 'invalid-version', 'not a version'],
  ['rollout(120)', 'wrong-arguments', 'from 0 to 100'],
  ['lower(a, b)', 'wrong-arguments', 'takes 1 argument, not 2'],
  ['any(tags, true)', 'wrong-arguments', 'any(list, item => test)'],
  ['has(profile)', 'incomplete-path', 'profile.plan'],
  ['{ a: 1, a: 2 }', 'duplicate-name', 'given twice'],
  ['"\\u0000"', 'invalid-text', 'NUL'],
])('%j is refused with %s', (text, code, message) => {
  const { rules, diagnostics } = compileRules(text, scope);
  expect([rules, diagnostics]).toMatchObject([
    null,
    [{ severity: 'error', code, message: expect.stringContaining(message) }],
  ]);
});

test('all errors come at once, each with its place', () => {
  const text =
    '\ufeffif plan = 1 then 1\r\nelse if score > then 2\r\nelse if lenght(tags) > 1 then 3\r\nelse if segment("x") then 4';
  expect(diagnosticsOf(text).map(({ line, column, code }) => `${line}:${column} ${code}`)).toEqual([
    '1:4 type-mismatch',
    '1:9 wrong-operator',
    '2:17 syntax',
    '3:9 unknown-function',
    '4:6 missing-else',
    '4:9 unknown-segment',
  ]);
});

test('an error is shown under its line', () => {
  const text = 'if a then "gold"\nelse if score >= "600" then "plus"\nelse "basic"';
  expect(renderDiagnostic('loan-offer.rules', text, diagnosticsOf(text)[0]))
    .toBe(`loan-offer.rules:2:9  type-mismatch
  else if score >= "600" then "plus"
          ^^^^^^^^^^^^^^ score is a number and "600" is text. Remove the quotes.`);
});

test('going against a type that was only observed is a warning', () => {
  const { rules, diagnostics } = compileRules('seats == "10"', scope);
  expect(rules).not.toBeNull();
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'type-mismatch' }]);
});

test.each([
  'if plan != "pro" then "deny" else "gold"',
  'if has(age) and age < 18 then "deny" else "gold"',
  'if not has(age) then "deny" else if age < 18 then "deny" else "gold"',
  'if age < 18 then "deny" else "none"',
  'coalesce(country, "") != "FR"',
])('%j has no missing attribute to warn of', (text) => expect(diagnosticsOf(text)).toEqual([]));

test.each([
  ['score > 1', 'boolean'],
  ['if a then decision("limit") else other', 'number'],
  ['if a then experiment("copy") else "x"', 'text'],
  ['{ limit: score * 10 }', 'json'],
  ['if a then 1 else null', 'json'],
  ['other', 'json'],
])('%j has the type %s', (text, type) =>
  expect(compileRules(text, scope)).toMatchObject({ type, diagnostics: [] }),
);

test('a stated type binds every branch, and json admits any', () => {
  const text = 'if a then 1 else "x"';
  expect(['number', 'text', 'boolean', 'json'].map((type) => diagnosticsOf(text, type).length)).toEqual([
    1, 1, 2, 0,
  ]);
  expect(compileExpression('score + 1', scope, 'boolean').expression).toBeNull();
});

test.each([
  ['time(since) >= 2026-10-11', 'time("2026-10-11")'],
  ['time(since) >= 2026-03-01 + days(1)', 'time("2026-03-01")'],
  ['time(since) >= 11/10/2026', undefined],
])('a date without quotes is no calculation: %s', (text, replacement) => {
  const { rules, diagnostics } = compileRules(text, scope);
  expect([rules, diagnostics.map((each) => [each.code, each.replacement])]).toEqual([
    null,
    [['unquoted-date', replacement]],
  ]);
  expect(compileRules('score > 2026 - 10 - 11', scope).diagnostics).toEqual([]);
});

test('a result that is a bare, unknown name draws a warning', () => {
  const { diagnostics } = compileRules('if score > 1 then gold else plan', scope);
  expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'unquoted-text', replacement: '"gold"' }]);
});
