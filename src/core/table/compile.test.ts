import { deciderOf, rulesOf, tableOf } from '../../../test/support/tables.js';
import { openScope, type Scope } from '../language/index.js';
import { compileTable } from './index.js';

const scope = {
  ...openScope,
  units: new Set(['userId']),
  attributes: new Map([
    ['zip', { type: 'text', source: 'declared' }],
    ['seats', { type: 'number', source: 'declared' }],
    ['member', { type: 'boolean', source: 'declared' }],
    ['seen', { type: 'text', source: 'observed' }],
  ]),
} as Scope;

const said = (table, expected?) => compileTable(table, scope, expected).diagnostics;

test.each([
  ['x', '', ['DE', 0, null, undefined, {}], []],
  ['x', ' - ', ['DE', undefined], []],
  ['x', 'DE', ['DE'], ['de', 'FR', undefined]],
  ['x', '"DE"', ['DE'], ['"DE"']],
  ['x', '“DE”', ['DE'], ['FR']],
  ['x', 'DE, FR', ['DE', 'FR'], ['DE, FR', 'IT']],
  ['x', '"DE, FR", "?"', ['DE, FR', '?'], ['DE']],
  ['x', 'in ["DE", FR]', ['DE', 'FR'], ['IT']],
  [
    'x',
    "Côte d'Ivoire, Trinidad and Tobago, Congo (DRC)",
    ["Côte d'Ivoire", 'Trinidad and Tobago', 'Congo (DRC)'],
    ['Tobago'],
  ],
  ['x', 'not DE', ['FR'], ['DE', undefined, 5]],
  ['x', 'not DE, FR', ['IT'], ['DE', 'FR']],
  ['x', 'not(DE, FR)', ['IT'], ['DE', 'FR']],
  ['x', '<> DE, null', ['FR', undefined, null], ['DE']],
  ['x', 'not null', [0, '', false], [null, undefined]],
  ['x', 'nothing', ['nothing'], ['hing', 'other']],
  ['x', '700', [700], ['700']],
  ['x', '"007"', ['007'], [7]],
  ['x', '1, 5', [1, 5], [1.5]],
  ['x', '>= 700', [700, 701], [699.9, '700', undefined]],
  ['x', '≤ −2.5', [-2.5], [-2]],
  ['x', '600..699', [600, 699], [599, 699.5]],
  ['x', '[600..700)', [600, 699.5], [700]],
  ['x', '(600 .. 700]', [700], [600]],
  ['x', ']-1.5..1.5[', [0], [-1.5, 1.5]],
  ['x', '600..', [600], [599]],
  ['x', '..0, [5..6], 9', [-1, 5, 9], [1, 7]],
  ['x', 'not 1..5', [0, 6], [3, undefined]],
  ['x', '> 1 and < 5', [2], [1, 5]],
  ['x', '< 1, > 5', [0, 6], [3]],
  ['x', '> limit * 2', [21], [20]],
  ['x', '> max(limit, 15)', [16], [15]],
  ['x', 'TRUE', [true], ['TRUE', false]],
  ['x', 'no', ['no'], [false]],
  ['x', 'starts with 00, ends with @a.org', ['007', 'b@a.org'], ['700']],
  ['x', 'contains vip', ['a vip', ['vip']], [['a vip']]],
  ['x', '? % 2 == 0 and ? != limit', [4], [3, 10]],
  ['x', 'x > 1 or x < 0', [2, -1], [1]],
  ['x', 'Why?', ['Why?'], ['Why']],
  ['x + 1', '? * 2 == 6', [2], [4]],
  ['lower(x)', '007, de', ['DE', '007'], [7]],
  ['semver(x)', '2.9..2.10', ['2.9.5', '2.10.0'], ['2.1.0', '2.11.0']],
  ['time(x)', '>= 2026-03-01', ['2026-03-01T00:00:00Z'], ['2026-02-28']],
  ['', 'x > limit and has(x)', [11], [10]],
  ['x', '[]', [], ['', undefined]],
  ['x', 'not []', [''], [undefined]],
  ['x', '""', [''], [undefined]],
])('under %p, the cell %p accepts %j and not %j', (heading, cell, accepted, refused) => {
  const decide = deciderOf(rulesOf(tableOf([heading], [[cell, '1']]), scope));
  expect([...accepted, ...refused].filter((x) => decide({ x, limit: 10 }).value === 1)).toEqual(accepted);
});

test.each([
  ['zip', '01067, 10115', '10115'],
  ['userId', '42', 42],
  ['member', 'Yes', true],
  ['seen', '5', 5],
])('only a declared type changes how a cell is read: %s %s', (name, cell, value) => {
  expect(deciderOf(rulesOf(tableOf([name], [[cell, '1']]), scope))({ [name]: value }).value).toBe(1);
});

test.each([
  ...[
    '1,000',
    '1,5',
    '>= 1,000',
    '1,5..2,5',
    '007',
    '1.500',
    '1.234.567',
    '1 000',
    '12%',
    '$5',
    '> 5 €',
    '1e3',
  ],
  ...[
    '812345678901234567',
    '600-699',
    '700+',
    '5 to 9',
    'over 18',
    '[600, 700]',
    '>= 600, < 700',
    'A..M',
    '*',
  ],
  ...[
    'DE or FR',
    'DE; FR',
    'Not available',
    'DE, not FR',
    '1, DE',
    '>= 2026-03-01',
    '< 2.9.0',
    'lower(x) == "a"',
  ],
])('the cell %p is not guessed at', (cell) => {
  expect(said(tableOf(['x'], [[cell, '1']]))).toMatchObject([
    { severity: 'error', code: 'ambiguous-cell', cell: { part: 'when', row: 0, column: 0 } },
  ]);
});

test.each([',', 'DE,', 'DE,,FR', '=', '>='])('R4: the blank in %p does not become empty text', (cell) => {
  expect(said(tableOf(['x'], [[cell, '1']]))).toMatchObject([{ severity: 'error', code: 'missing-value' }]);
});

test.each([
  ['Buy now, pay later', 'Buy now, pay later'],
  ['10% off', '10% off'],
  ['-4.5', -4.5],
  ['２５．５', 25.5],
  ['"20"', '20'],
  ['""', ''],
  ['FALSE', false],
  ['null', null],
  ['= score * 10', 70],
  ['max(score, 9)', 9],
  ['{ limit: score + 1 }', { limit: 8 }],
  ['[1, 2]', [1, 2]],
])('the output %p answers %p', (cell, value) => {
  const rules = rulesOf(tableOf(['score'], [['', cell]]), scope, 'json');
  expect(deciderOf(rules)({ score: 7 }).value).toEqual(value);
});

test.each(['1,000', '#NAME?', '12,50', '007', '15%', 'score * 10', 'score'])(
  'the output %p is not guessed at',
  (cell) => {
    expect(said(tableOf(['score'], [['', cell]]))).toMatchObject([
      { code: 'ambiguous-cell', cell: { part: 'then' } },
    ]);
  },
);

test('a table has the type of its outputs, and a declared text type keeps digits as text', () => {
  expect(compileTable(tableOf([], [['= x']], { otherwise: ['basic'] }), scope).type).toBe('text');
  expect(deciderOf(rulesOf(tableOf([], [['007']]), scope, 'text'))({}).value).toBe('007');
  expect(said(tableOf([], [['1']], { hit: 'collect', otherwise: [] }), 'number')).toMatchObject([
    { code: 'type-mismatch' },
  ]);
});

const offers = [
  ['DE', 'pro', '20'],
  ['DE', '', '10'],
];
const contexts = [{ country: 'DE', plan: 'pro' }, { country: 'DE' }, { country: 'FR' }];
const answers = (changes) => contexts.map(deciderOf(rulesOf(tableOf(['country', 'plan'], offers, changes))));

test('R8: the first row that matches answers, and a blank cell accepts a missing value', () => {
  expect(answers({})).toMatchObject([
    { value: 20 },
    { value: 10 },
    { value: 0, reason: 'DEFAULT', code: 'NO_ROW_MATCHED' },
  ]);
});

test('under unique two matching rows are an error, and under collect a list', () => {
  expect(answers({ hit: 'unique' })).toMatchObject([
    { code: 'SEVERAL_ROWS_MATCHED' },
    { value: 10 },
    { value: 0 },
  ]);
  expect(answers({ hit: 'collect', otherwise: [] }).map(({ value }) => value)).toEqual([[20, 10], [10], []]);
});

test('several outputs are the fields of an object', () => {
  const rows = [{ when: ['DE'], then: ['gold', '= n * 2'] }];
  const decide = deciderOf(
    rulesOf(tableOf(['country'], [], { outputs: ['offer', 'limit'], rows, otherwise: ['none', ''] })),
  );
  expect(decide({ country: 'DE', n: 4 }).value).toEqual({ offer: 'gold', limit: 8 });
  expect(decide({}).value).toEqual({ offer: 'none', limit: null });
});

test('all errors come at once, in reading order, each with its cell', () => {
  const rows = [
    ['5', 'a', '1'],
    ['many', 'b', 'gold'],
    ['9..1', 'c', ''],
    ['1', '2'],
    ['? > 1 and ? == "a"', 'd', '2'],
  ];
  const diagnostics = said(tableOf(['seats', 'Credit score'], rows, { otherwise: [''] }));
  expect(diagnostics.map(({ code, cell }) => [code, cell.part, cell.row, cell.column])).toEqual([
    ['heading', 'inputs', undefined, 1],
    ['type-mismatch', 'when', 1, 0],
    ['type-mismatch', 'then', 1, 0],
    ['empty-range', 'when', 2, 0],
    ['missing-value', 'then', 2, 0],
    ['cell-count', 'when', 3, 0],
    ['type-mismatch', 'when', 4, 0],
    ['missing-value', 'otherwise', undefined, 0],
  ]);
  expect(diagnostics[6]).toMatchObject({ from: 10, to: 18, line: 1, column: 11 });
});

test('a column that mixes numbers and text draws a warning', () => {
  const rows = [
    ['10115', '1'],
    ['SW1', '2'],
  ];
  expect(said(tableOf(['postcode'], rows))).toMatchObject([{ severity: 'warning', cell: { row: 1 } }]);
});

test('a table of 20,000 distinct rows answers from its last, and one full of errors lists a thousand', () => {
  const rows = Array.from({ length: 20_000 }, (_, n) => [`sku-${n}`, `${n}..${n + 5}`, `${n}`]);
  expect(deciderOf(rulesOf(tableOf(['sku', 'n'], rows)))({ sku: 'sku-19999', n: 20_001 }).value).toBe(19_999);
  expect(said(tableOf(['seats', 'n'], rows))).toHaveLength(1000);
});
