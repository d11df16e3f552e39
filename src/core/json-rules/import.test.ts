import fc from 'fast-check';
import { Engine } from 'json-rules-engine';
import { deciderOf, rulesOf } from '../../../test/support/tables.js';
import { Refusal } from '../refusal.js';
import { importJsonRules } from './index.js';

const leafOf = (fact, operator, value, more = {}) => ({ fact, operator, value, ...more });
const ruleOf = (...all) => ({ name: 'offer', conditions: { all }, event: { type: 'hit' } });
const deciderFor = (source) => deciderOf(rulesOf(importJsonRules(source).table));

test('rules become rows that their owner can read', () => {
  const rules = [
    ruleOf(leafOf('age', 'greaterThanInclusive', 18), leafOf('age', 'lessThan', 65), {
      condition: 'european',
    }),
    {
      priority: 5,
      conditions: { all: [leafOf('country', 'notEqual', 'DE'), leafOf('tags', 'contains', 'vip')] },
      event: { type: 'discount', params: { percent: 10 } },
    },
  ];
  const conditions = { european: { all: [leafOf('country', 'in', ['DE', 'FR'])] } };
  expect(importJsonRules({ rules, conditions }).table).toEqual({
    hit: 'collect',
    inputs: ['number(age)', 'country', ''],
    outputs: ['event'],
    rows: [
      {
        when: ['', '', 'not coalesce(country == "DE", false) and "vip" in tags'],
        then: ['{ type: "discount", params: { percent: 10 } }'],
        note: 'priority 5',
      },
      { when: ['>= 18 and < 65', '"DE", "FR"', ''], then: ['{ type: "hit" }'], note: 'offer' },
    ],
    otherwise: [],
  });
});

test('one rule, a list and the JSON text of toJSON give the same table', () => {
  const rule = ruleOf(leafOf('a', 'equal', 1));
  expect(importJsonRules([rule])).toEqual(importJsonRules(rule));
  expect(importJsonRules([JSON.stringify(rule)])).toEqual(importJsonRules(rule));
});

test.each([
  [leafOf('a', 'startsWith', 'x'), 'operator "startsWith" is not built in'],
  [leafOf('a', 'often:equal', 'x'), 'decorator "often" is not built in'],
  [leafOf('a', 'in', 'DE,FR'), 'substring'],
  [leafOf('a', 'notEqual', null), 'null from a missing fact'],
  [leafOf('a', 'equal', [1]), 'by identity'],
  [leafOf('a', 'lessThan', '2026-01-01'), 'not a number'],
  [leafOf('a', 'swap:lessThan', 1), 'opposite operator'],
  [leafOf('a', 'equal', { fact: 'b' }), 'two facts'],
  [leafOf('a', 'equal', 1, { params: { id: 1 } }), 'has params'],
  [leafOf('a', 'equal', 1, { path: '$.items[*].price' }), 'path "$.items[*].price"'],
  [leafOf('a', 'equal', 1, { path: '$.length' }), 'a field or a count'],
  [leafOf('a', 'equal', 'x'.repeat(20_000)), '10000 characters'],
  [{ condition: 'adult' }, 'no condition "adult"'],
])('what cannot keep its meaning is refused by name (%#)', (condition, cause) => {
  expect(() => importJsonRules(ruleOf(condition))).toThrow(cause);
  expect(() => importJsonRules(ruleOf(condition))).toThrow('Rule "offer"');
});

test('all faults come at once, each with its place', () => {
  const rules = [
    ruleOf(leafOf('a', 'equal', 1), leafOf('b', 'near', 2)),
    { conditions: { condition: 'loop' }, event: {} },
  ];
  expect(() => importJsonRules({ rules, conditions: { loop: { not: { condition: 'loop' } } } })).toThrow(
    expect.objectContaining({
      faults: ['rules.0.conditions.all.1', 'conditions.loop.not', 'rules.1'].map((path) => ({
        path,
        message: expect.any(String),
      })),
    }),
  );
});

test('named conditions that multiply at each step are refused', () => {
  const repeated = (n) => ({ any: Array(20).fill({ condition: `c${n + 1}` }) });
  const conditions = Object.fromEntries([...Array(8).keys()].map((n) => [`c${n}`, repeated(n)]));
  const source = { rules: [ruleOf({ condition: 'c0' })], conditions: { ...conditions, c8: { all: [] } } };
  expect(() => importJsonRules(source)).toThrow('at most 200000 conditions');
});

test('any JSON is imported or refused', () => {
  const sources = fc.jsonValue().chain((json) =>
    fc.constantFrom(json, ruleOf(json), ruleOf(leafOf('a', 'in', json)), ruleOf({ condition: json }), {
      ...ruleOf(),
      event: { type: 't', params: json },
      priority: json,
    }),
  );
  const survives = (source) => {
    try {
      return importJsonRules(source).table.hit === 'collect';
    } catch (error) {
      return error instanceof Refusal;
    }
  };
  fc.assert(fc.property(sources, survives), { seed: 1, numRuns: 500 });
});

describe('beside json-rules-engine', () => {
  const number = fc.constantFrom(-1, 0, 1, 2.5, 10, 1e21);
  const scalar = fc.oneof(
    number,
    fc.constantFrom('a', 'b', 'ab', '', '10', '2.5', '1x', 'a, "b"?', true, false),
  );
  const list = (item) => fc.array(item, { maxLength: 3 });
  const bases = [
    fc.tuple(fc.constantFrom('equal', 'notEqual', 'contains', 'doesNotContain', 'swap:equal'), scalar),
    fc.tuple(
      fc.constantFrom(
        'in',
        'notIn',
        'swap:contains',
        'swap:doesNotContain',
        'swap:someFact:equal',
        'swap:everyValue:in',
      ),
      list(scalar),
    ),
    fc.tuple(fc.constantFrom('lessThan', 'lessThanInclusive', 'greaterThan', 'greaterThanInclusive'), number),
    fc.tuple(fc.constantFrom('swap:in', 'swap:notIn'), fc.constantFrom('a', 'b')),
  ];
  const decorated = fc.oneof(...bases).chain(([operator, value]) =>
    fc.oneof(
      { weight: 3, arbitrary: fc.constant([operator, value]) },
      fc
        .constantFrom('not', 'someFact', 'everyFact', 'not:everyFact:not', 'someFact:everyFact')
        .map((name) => [`${name}:${operator}`, value]),
      fc
        .tuple(
          fc.constantFrom('someValue', 'everyValue', 'everyFact:someValue:not'),
          fc.constantFrom([], [value], [value, 1], [value, 'b']),
        )
        .map(([name, values]) => [`${name}:${operator}`, values]),
    ),
  );
  const path = fc.constantFrom(undefined, undefined, undefined, '$.x', "$['y z'].x", '$[1]');
  const leaf = fc
    .tuple(fc.constantFrom('a', 'b', 'item', 'c-d'), decorated, path)
    .map(([fact, [operator, value], path]) => leafOf(fact, operator, value, { path }));
  const tree = (leaves, depth) => {
    const part = depth === 0 ? leaves : fc.oneof(leaves, leaves, tree(leaves, depth - 1));
    return fc.oneof(
      list(part).map((all) => ({ all })),
      list(part).map((any) => ({ any })),
      part.map((not) => ({ not })),
    );
  };
  const rule = fc.record({
    conditions: tree(fc.oneof({ weight: 6, arbitrary: leaf }, fc.constant({ condition: 'named' })), 1),
    priority: fc.constantFrom(1, 2, 10),
  });
  const ruleSet = fc.record({ named: tree(leaf, 0), rules: fc.array(rule, { minLength: 1, maxLength: 3 }) });

  // A list of one number is left out: see the differences in docs/tables.md.
  const nullable = fc.oneof(scalar, scalar, fc.constant(null));
  const several = (item) => fc.oneof(fc.constant([]), fc.array(item, { minLength: 2, maxLength: 3 }));
  const flat = fc.oneof(nullable, several(nullable), several(several(scalar)));
  const object = fc.record({ x: flat, 'y z': fc.record({ x: flat }) }, { requiredKeys: [] });
  const value = fc.oneof(nullable, flat, object);
  const facts = fc.record({ a: value, b: value, item: value, 'c-d': value }, { requiredKeys: [] });

  test('thousands of rule sets give the same events, for missing, null and mistyped facts too', async () => {
    const counts = { imported: 0, compared: 0, events: 0 };
    const inputs = fc
      .sample(facts, { seed: 5, numRuns: 1000 })
      .map((each) => JSON.parse(JSON.stringify(each)));
    for (const [at, { named, rules }] of fc.sample(ruleSet, { seed: 4, numRuns: 4000 }).entries()) {
      const source = JSON.parse(
        JSON.stringify({
          conditions: { named },
          rules: rules.map((rule, n) => ({
            ...rule,
            event: { type: `e${n}`, params: { priority: rule.priority } },
          })),
        }),
      );
      let decide;
      try {
        decide = deciderFor(source);
      } catch (error) {
        expect(
          error.faults.filter(
            ({ message }) => !/must be a list|not a number|text and lists alike/.test(message),
          ),
        ).toEqual([]);
        continue;
      }
      counts.imported++;
      for (const given of [0, 1, 2].map((n) => inputs[(at * 3 + n) % inputs.length])) {
        // One for each run, since a run that throws goes on and disturbs the next.
        const engine = new Engine(source.rules, { allowUndefinedFacts: true }).setCondition(
          'named',
          source.conditions.named,
        );
        const outcome = await engine.run(given).catch(() => undefined);
        if (!outcome) continue;
        // The engine lists events of one priority as their promises happen to settle.
        const expected = outcome.events.toSorted(
          (a, b) => b.params!.priority - a.params!.priority || a.type.localeCompare(b.type),
        );
        const { value } = decide(given);
        if (JSON.stringify(value) !== JSON.stringify(expected))
          expect({ source, given, value }).toEqual({ value: expected });
        counts.compared++;
        counts.events += expected.length;
      }
    }
    expect(counts.imported).toBeGreaterThan(2000);
    expect(Math.min(counts.compared, counts.events)).toBeGreaterThan(5000);
  });
});
