import { parseExpression } from '../../language/index.js';
import type { Refusal } from '../../refusal.js';
import { checkFormula, diagnosticsOf, faultAt, parseFormula, parsePipeline, pointedAt } from '../syntax.js';

const field = (...path: (string | number)[]) => ({ op: 'context', path });

function faults(text: string) {
  try {
    parsePipeline(text, 'UTC');
    return [];
  } catch (error) {
    return diagnosticsOf(error as Refusal, text).map(({ from, to, message }) => [
      text.slice(from, to),
      message,
    ]);
  }
}

test('every kind of stage is read', () => {
  const { dataset, stages } = parsePipeline(
    `from events | during last 30 days // recent
     | during "2026-03-20" to "2026-04-30" | where (a or b) | let big = amount > 100 and ok
     | by day(time), c = properties.country measure n = count(where = big), revenue
     | measure max(n) | sort n desc, c | limit 10 | select c | histogram(n, bins = 5) by c`,
    'UTC',
  );
  expect(dataset).toEqual({ key: 'events', from: 5, to: 11 });
  expect(stages).toMatchObject([
    { kind: 'during', range: { last: 30, grain: 'day' } },
    { kind: 'during', range: { first: '2026-03-20', final: '2026-04-30' } },
    { kind: 'where', condition: { expression: { op: 'or' } } },
    { kind: 'let', fields: [{ name: 'big', formula: { text: 'amount > 100 and ok' } }] },
    {
      kind: 'group',
      by: [{ formula: { expression: field('()', 0), calls: [{ name: 'day' }] } }, { name: 'c' }],
      measures: [
        { name: 'n', formula: { calls: [{ name: 'count', args: [], options: { where: { text: 'big' } } }] } },
        { formula: { expression: field('revenue') } },
      ],
    },
    { kind: 'group', by: [], measures: [{ formula: { calls: [{ name: 'max' }] } }] },
    { kind: 'sort', keys: [{ descending: true }, { descending: false }] },
    { kind: 'limit', count: 10 },
    { kind: 'select' },
    { kind: 'operator', call: { name: 'histogram', options: { bins: { text: '5' } } }, by: [{}] },
  ]);
});

test("a pipeline's words are ordinary names in formulas and in rules", () => {
  const condition = 'limit > measure and desc.by == from or where';
  expect(parseExpression(condition).diagnostics).toEqual([]);
  expect(faults(`from select | where ${condition} | by measure measure sort | sort desc desc`)).toEqual([]);
});

test.each([
  ['profile.plan', field('profile', 'plan')],
  ['context.page.url', field('context', 'page', 'url')],
  ['context["Order ID"]', field('Order ID')],
  ['context.context.locale', field('context', 'locale')],
  ['variant["a-b"]', field('variant', 'a-b')],
  ['min(a, b)', { op: 'min', args: [field('a'), field('b')] }],
  ['sum(a) / count()', { op: '/', args: [field('()', 0), field('()', 1)] }],
])('%s is read as a formula', (text, expression) => {
  expect(parseFormula(text, 'UTC').expression).toEqual(expression);
});

test.each([
  ['', '', 'starts with "from"'],
  ['select * from events', 'select', 'starts with "from"'],
  ['from events where a', 'where', 'Put "|" before'],
  ['from events | filter a == 1', 'filter', '"where"'],
  ['from events | wher a', 'wher', '"where"'],
  ['from events | where a = 1', '=', '"=="'],
  ['from events | where has(a = 1)', '=', '"=="'],
  ['from events | where a == | limit 1', '|', 'Expected a value'],
  ['from events | where a == 1 | b == 2', 'b', 'Join conditions with "or"'],
  ['from events |', '', 'After "|" comes'],
  ['from events | measure count() as n', 'as', 'n = count()'],
  ['from events | measure n = count(), n = sum(a)', 'n', 'twice'],
  ['from events | histogram(a', 'a', '")"'],
  ['from events | during 30 days', '30', 'during last 30 days'],
  ['from events | during last 0 days', '0', 'from 1'],
  ['from events | during last 3 fortnights', 'fortnights', 'weeks'],
  ['from events | during "2026-02-30" to "2026-03-01"', '"2026-02-30"', 'not a date'],
  ['from events | during "2026-03-02" to "2026-03-01"', '"2026-03-01"', 'earlier date first'],
  ['from events | limit 1.5', '1.5', 'whole number'],
  ['from events | let a + 1', 'a + 1', 'Give it a name'],
])('%j is refused at %j', (text, place, advice) => {
  expect(faults(text)).toEqual([[place, expect.stringContaining(advice)]]);
});

test('Q9: a typed "is not" gets a hint about empty values, and a wrong type an error', () => {
  const check = (text: string) => checkFormula(parseFormula(text, 'UTC'), () => 'text');
  expect(check('profile.country != "FR"')).toMatchObject([
    { severity: 'warning', replacement: 'not has(profile.country) or profile.country != "FR"' },
  ]);
  expect(check('not has(country) or country != "FR"')).toEqual([]);
  expect(check('country == 1')).toMatchObject([{ severity: 'error', code: 'type-mismatch' }]);
});

test('a fault is shown under its line, unless it is in another text', () => {
  const text = 'from events\n| where amont > 1';
  const fault = faultAt({ from: 20, to: 25, text: 'amont' }, 'unknown-field', 'No such field.');
  expect(pointedAt(fault, text).message).toBe(
    'line 2, column 9  unknown-field\n  | where amont > 1\n          ^^^^^ No such field.',
  );
  expect(pointedAt(fault, 'from orders | measure revenue').message).toBe('No such field.');
});
