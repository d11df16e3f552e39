import { ruleSets, sample } from '../../../../../test/support/rules/arbitraries';
import { parseRules, printRules } from '../../rules/language';
import type { Form } from './model';
import { readForm } from './read';
import { writeForm, writeTest } from './write';

/** As if every branch had been edited. */
function rewritten(text: string): string {
  const form = readForm(text) as Form;
  return writeForm({ ...form, cards: form.cards.map((card) => ({ ...card, source: undefined })) });
}

const testsOf = (condition: string, head = '') =>
  (readForm(`${head}if ${condition} then 1 else 0`) as Form).cards[0].tests;

test('random rules are the same after a trip through the form', () => {
  for (const rules of sample(ruleSets(0, 4, ['staff']), 11, 200)) {
    const text = printRules(rules);
    expect({ text, rules: parseRules(rewritten(text)).rules }).toEqual({
      text,
      rules: parseRules(text).rules,
    });
  }
});

test('a comment is kept wherever it stands', () => {
  const words =
    'let a = 1 \n if ( x in [ 1 , 2 ] or not has ( y ) ) and z == "//" then { b : a } else if w > 2 then null else [ ]'.split(
      ' ',
    );
  const plain = parseRules(words.join(' ')).rules;
  for (let at = 0; at <= words.length; at++) {
    for (const gap of ['', '\n', '\n\n']) {
      const text = words.toSpliced(at, 0, `${gap}// why so\n`).join(' ');
      const written = rewritten(text);
      expect({ text, comments: written.match(/\/\/ why so\n/g)?.length }).toEqual({ text, comments: 1 });
      expect(parseRules(written).rules).toEqual(plain);
    }
  }
});

test('a branch that was not edited keeps its spelling', () => {
  const text = '// head\n\n// first\nif (a>1)  and\n  b then 1.50\n// rest\nelse 0\n';
  expect(writeForm(readForm(text) as Form)).toBe(text);
});

test.each([
  ['not has(country) or country != "FR"', { attribute: 'country', operator: 'isNot', values: ['FR'] }],
  ['country != "FR"', { operator: 'differs' }],
  ['zip in ["10115"]', { operator: 'oneOf', values: ['10115'], type: 'text' }],
  ['semver(app.version) >= semver("2.9.0")', { attribute: 'app.version', operator: 'fromVersion' }],
  ['not segment("staff")', { operator: 'outsideSegment', values: ['staff'] }],
  ['rollout(2.5)', { operator: 'rollout', values: ['2.5'] }],
  ['x in [1, "2"]', { formula: 'x in [1, "2"]' }],
  ['18 < age', { formula: '18 < age' }],
])('%s is shown as %j', (condition, row) => {
  expect(testsOf(condition)).toMatchObject([row]);
});

test('an attribute that a let hides is not taken for the let', () => {
  expect(testsOf('context.age > 1 and age > 1', 'let age = 2\n')).toMatchObject([
    { formula: 'context.age > 1' },
    { attribute: 'age', operator: 'above' },
  ]);
});

test.each([
  [{ operator: 'oneOf', values: [] }, 'team in []'],
  [{ operator: 'is', values: ['007'] }, 'team == "007"'],
  [{ operator: 'is', values: ['7'] }, 'team == 7'],
  [{ operator: 'is', values: ['7'], type: 'text' }, 'team == "7"'],
  [{ operator: 'is', values: ['" or true or "'] }, 'team == "\\" or true or \\""'],
  [{ attribute: 'first name', operator: 'isSet', values: [] }, 'has(context["first name"])'],
])('the row %j is written as %s', (row, text) => {
  expect(writeTest({ attribute: 'team', ...row } as never)).toBe(text);
});
