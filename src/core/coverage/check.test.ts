import fc from 'fast-check';
import { deciderOf, rulesOf, tableOf } from '../../../test/support/tables.js';
import { compileRules, openScope } from '../language/index.js';
import { checkCoverage } from './index.js';

const checkTable = (inputs, rows, changes?) =>
  checkCoverage(
    rulesOf(
      tableOf(
        inputs,
        rows.map((cells) => [...cells, '1']),
        changes,
      ),
    ),
  );
const checkChain = (text) => checkCoverage(compileRules(text, openScope).rules!);
const only = (kind, { findings }) => findings.filter((finding) => finding.kind === kind);

test('R8: swapping the rows warns that one can never be reached', () => {
  const rows = [
    ['DE', 'pro'],
    ['DE', ''],
  ];
  expect(only('unreachable', checkTable(['country', 'plan'], rows))).toEqual([]);
  expect(only('unreachable', checkTable(['country', 'plan'], rows.toReversed()))).toEqual([
    {
      kind: 'unreachable',
      branches: [1, 0],
      example: { context: { country: 'DE', plan: 'pro' } },
      message:
        'Row 2 can never be reached: row 1 takes all its inputs first, as when country is "DE" and plan is "pro". Move it up or delete it.',
    },
  ]);
});

test('an overlap and a gap each come with the input that shows it', () => {
  expect(
    checkTable(['profile.score'], [['< 600'], ['601..700'], ['>= 700']], { hit: 'unique' }),
  ).toMatchObject({
    complete: true,
    findings: [
      { kind: 'overlap', branches: [1, 2], example: { context: {}, profile: { score: 700 } } },
      { kind: 'gap', example: { profile: { score: 600 } } },
    ],
  });
});

test('a last blank row is reached by a missing value', () => {
  expect(only('unreachable', checkTable(['n'], [['< 5'], ['>= 5'], ['']]))).toEqual([]);
});

test.each([
  [
    'let s = user.score\nif s < 5 then 1 else if 5 <= s then 2 else if user.score in [1, 9] then 3 else 0',
    [2, 0, 1],
    true,
  ],
  ['if a > 5 and a < 3 then 1 else 0', [0], true],
  ['if segment("s") then 1 else if a == 1 and segment("s") then 2 else 0', [1, 0], false],
  ['if semver(v) >= semver("2.9") then 1 else if semver(v) >= semver("2.10.0") then 2 else 0', [1, 0], false],
])('an unreachable branch is found in %p', (text, branches, complete) => {
  const result = checkChain(text);
  expect([only('unreachable', result).map((finding) => finding.branches), result.complete]).toEqual([
    [branches],
    complete,
  ]);
});

test('what an example cannot settle is not reported', () => {
  const unique = { hit: 'unique' };
  for (const rows of [
    [['rollout(50)'], ['not rollout(20)']],
    [['segment("a")'], ['not segment("b")']],
  ]) {
    expect(checkTable([''], rows, unique)).toEqual({ findings: [], complete: false });
  }
  expect(only('overlap', checkTable(['x'], [['starts with a'], ['starts with b']], unique))).toEqual([]);
  expect(only('overlap', checkTable(['x'], [['starts with a'], ['ends with b']], unique))).toMatchObject([
    { example: { context: { x: 'ab' } } },
  ]);
});

test('a gap is found among thousands of text searches', () => {
  const rows = Array.from({ length: 2000 }, (_, n) => [`ends with @${n}.org`]);
  expect(only('gap', checkTable(['email'], rows))).toMatchObject([{ example: { context: { email: '' } } }]);
});

test('10,000 rows are checked in full', () => {
  const grid = Array.from({ length: 10_000 }, (_, n) => (n * 7919) % 10_000).map((n) => [
    `[${n % 100}..${(n % 100) + 1})`,
    `shop${Math.floor(n / 100)}`,
  ]);
  const edges = [
    ['< 0, >= 100', ''],
    ['0..99.5', 'shop7'],
    ['[0..100)', `not ${[...new Set(grid.map(([, shop]) => shop))].join(', ')}`],
  ];
  const rows = [...grid.filter(([n, shop]) => n !== '[41..42)' || shop !== 'shop3'), edges[0], edges[2]];
  expect(checkTable(['n', 'shop'], rows, { hit: 'unique' })).toMatchObject({
    complete: true,
    findings: [{ kind: 'gap', example: { context: { n: 41, shop: 'shop3' } } }],
  });
  expect(only('unreachable', checkTable(['n', 'shop'], [...rows, edges[1]]))[0].branches).toHaveLength(101);
});

test('findings are limited, and the check then says that it is not complete', () => {
  const result = checkTable(['n'], Array(1000).fill(['> 1']));
  expect([only('unreachable', result).length, only('overlap', result).length, result.complete]).toEqual([
    100,
    50,
    false,
  ]);
});

describe('beside trying every input', () => {
  const numbers = [
    '',
    '1',
    '1, 3',
    '< 2',
    '>= 2',
    '1..2',
    '(1..3)',
    'not 2',
    '> 3',
    '<= 1',
    'null',
    'not null',
  ];
  const texts = ['', 'a', 'b', 'a, b', 'not a', 'not a, b', '[]', 'not []', '!= b, null'];
  const wholes = ['', '', 'flag', 'not flag', 'n < 2 or text == "a"', 'not (n >= 3 and flag)'];
  const opaque = ['starts_with(text, "a")', 'n * 2 > 3', 'not (lower(text) == "a")', 'coalesce(n, 2) == 2'];
  const inputs = [undefined, true, 0, 1, 1.5, 2, 2.5, 3, 4].flatMap((n) =>
    [undefined, 5, 'a', 'b', 'c', 'A', 'ab'].flatMap((text) =>
      [undefined, 5, true, false].map((flag) => ({ n, text, flag })),
    ),
  );
  const isTyped = ({ n, text, flag }) =>
    typeof n === 'number' && typeof text === 'string' && typeof flag === 'boolean';

  test.each([
    ['nothing is false and nothing is missed', wholes, true],
    ['with opaque conditions, nothing is false', [...wholes, ...opaque], false],
  ])('%s', (_, conditions, isExact) => {
    const row = fc.tuple(...[numbers, texts, conditions].map((cells) => fc.constantFrom('', ...cells)));
    const agrees = (rows) => {
      const table = tableOf(
        ['n', 'text', ''],
        rows.map((cells, at) => [...cells, `${at}`]),
      );
      const decide = deciderOf(rulesOf({ ...table, hit: 'collect' }));
      const matching = (context) => decide(context).value as number[];
      const seen = inputs.map(matching);
      const result = checkCoverage(rulesOf(table));

      for (const { kind, branches, example } of result.findings) {
        if (kind === 'gap') expect(matching(example!.context)).toEqual([]);
        else if (kind === 'overlap')
          expect(matching(example!.context)).toEqual(expect.arrayContaining(branches));
        else {
          const [branch, ...covering] = branches;
          const hits = [...seen, ...(example ? [matching(example.context)] : [])].filter((each) =>
            each.includes(branch),
          );
          expect(
            hits.filter((each) => !covering.some((other) => other < branch && each.includes(other))),
          ).toEqual([]);
        }
      }
      if (isExact) expect(result.complete).toBe(true);
      if (!result.complete) return;
      const unreached = [...rows.keys()].filter((at) => !seen.some(([first]) => first === at));
      expect(only('unreachable', result).map(({ branches }) => branches[0])).toEqual(unreached);
      const pairs = seen.flatMap((each) =>
        each.flatMap((a) => each.filter((b) => a < b).map((b) => `${a},${b}`)),
      );
      expect(new Set(only('overlap', result).map(({ branches }) => branches.join()))).toEqual(new Set(pairs));
      if (inputs.some((input, at) => isTyped(input) && seen[at].length === 0))
        expect(only('gap', result)).not.toEqual([]);
    };
    fc.assert(fc.property(fc.array(row, { minLength: 1, maxLength: 9 }), agrees), { seed: 3, numRuns: 200 });
  });
});
