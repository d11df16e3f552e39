import fc from 'fast-check';
import { deciderOf } from '../../../../../test/support/tables.js';
import type { Expression } from '../../index.js';

const value = (value): Expression => ({ op: 'value', value });
const on = (op, constant): Expression => ({ op, args: [{ op: 'context', path: ['x'] }, value(constant)] });
const rulesOf = (conditions, hit = 'collect' as const) => ({
  lets: [],
  hit,
  branches: conditions.map((when, at) => ({ when, then: value(at) })),
  otherwise: value([]),
});
const positions = (items, holds) => [...items.keys()].filter((at) => holds(items[at]));

test('indexed searches of text find what the methods of strings find', () => {
  // "a", "A" and "š" share their low bits.
  const text = (maxLength) => fc.string({ unit: fc.constantFrom('a', 'A', 'š', 'b', '🙂'), maxLength });
  const long = fc.constantFrom('', '', '', 'ab'.repeat(70));
  const methods = { starts_with: 'startsWith', ends_with: 'endsWith', contains: 'includes' };
  const part = fc.tuple(text(2), long, text(4)).map((pieces) => pieces.join(''));
  const searches = fc.array(fc.tuple(fc.constantFrom(...Object.keys(methods)), part), {
    minLength: 40,
    maxLength: 120,
  });
  fc.assert(
    fc.property(searches, fc.array(text(8), { minLength: 10 }), (searches, texts) => {
      const decide = deciderOf(rulesOf(searches.map(([op, part]) => on(op, part))));
      const subjects = [
        ...texts,
        ...searches.map(([, part], at) => (at % 2 ? part + texts[0] : texts[0] + part)),
      ];
      const expected = (x) => positions(searches, ([op, part]) => x[methods[op]](part));
      for (const x of [...subjects, 'b'.repeat(3000) + searches[0][1]])
        expect(decide({ x }).value).toEqual(expected(x));
      const [, item] = searches[0];
      expect(decide({ x: [item] }).value).toEqual(
        positions(searches, ([op, part]) => op === 'contains' && part === item),
      );
      expect(decide({ x: 5 }).value).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('indexed comparisons of numbers agree with those of JavaScript, at every magnitude', () => {
  const number = fc.oneof(
    fc.integer({ min: -50, max: 50 }).map((n) => n / 2),
    fc.integer({ min: -9000, max: 9000 }),
    fc.integer(),
    fc.constantFrom(2 ** 29, -(2 ** 29), 2 ** 31, 1e300, -1e300),
  );
  const holds = { '<': (a, b) => a < b, '>=': (a, b) => a >= b, '==': (a, b) => a === b };
  const tests = fc.array(fc.tuple(fc.constantFrom(...Object.keys(holds)), number), {
    minLength: 4,
    maxLength: 7,
  });
  fc.assert(
    fc.property(tests, fc.array(number, { minLength: 10 }), (tests, others) => {
      const decide = deciderOf(rulesOf(tests.map(([op, constant]) => on(op, constant))));
      const subjects = [...others, ...tests.flatMap(([, n]) => [n - 1, n, n + 0.25, n + 1])];
      const expected = subjects.map((x) => positions(tests, ([op, constant]) => holds[op](x, constant)));
      expect(subjects.map((x) => decide({ x }).value)).toEqual(expected);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test('a getter that asks for the same decision does not disturb the answer', () => {
  const flag: Expression = { op: 'not', args: [{ op: 'context', path: ['flag'] }] };
  const decide = deciderOf(
    rulesOf([
      { op: 'and', args: [on('>', 0), flag] },
      ...Array.from({ length: 99 }, (_, n) => on('==', n + 1)),
    ]),
  );
  const context = {
    x: 90,
    get flag() {
      return decide({ x: 70, flag: true }).value === null;
    },
  };
  expect(decide(context).value).toEqual([0, 90]);
});

test('each answer gets its own copy of a nested value', () => {
  const json = '{"__proto__":{"a":[1]},"list":[{"b":2}]}';
  const decide = deciderOf({ ...rulesOf([]), otherwise: value(JSON.parse(json)) });
  const first = decide({}).value as { list: { b: number }[] };
  first.list[0].b = 3;
  expect(JSON.stringify(decide({}).value)).toBe(json);
});
