import fc from 'fast-check';
import Papa from 'papaparse';
import { tableOf } from '../../../test/support/tables.js';
import { type Table, tableFromCsv, tableToCsv } from './index.js';

const pieces = [...`=+-@'",;|\t\r\n 01.aß`, 'then ', 'when ', 'otherwise', 'note', '1.234', '..'];
const cell = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join(''));
const line = cell.map((text) => text.trim() || 'name');
const exactly = (length, item = cell) => fc.array(item, { minLength: length, maxLength: length });
const tables = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 3 })).chain(([inputs, outputs]) =>
  fc.record({
    hit: fc.constantFrom('first', 'unique', 'collect'),
    inputs: exactly(inputs),
    outputs: exactly(outputs, line),
    rows: fc.array(
      fc.record(
        { when: exactly(inputs), then: exactly(outputs), note: line },
        { requiredKeys: ['when', 'then'] },
      ),
      { maxLength: 4 },
    ),
    otherwise: fc.oneof(exactly(0), exactly(outputs)),
  }),
) as fc.Arbitrary<Table>;

test('any table comes back from CSV as it was', () => {
  fc.assert(
    fc.property(tables, (table) => void expect(tableFromCsv(tableToCsv(table))).toEqual(table)),
    { seed: 1, numRuns: 1000 },
  );
});

test('no exported cell starts a formula, whichever separator a spreadsheet assumes', () => {
  fc.assert(
    fc.property(tables, fc.constantFrom(',', ';', '\t'), (table, delimiter) => {
      const cells = Papa.parse<string[]>(tableToCsv(table), { delimiter }).data.flat();
      expect(cells.filter((text) => /^\s*[=+@-]/.test(text) && !/^-[\d.]*$/.test(text))).toEqual([]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('F3: text is guarded from a spreadsheet, and numbers are not', () => {
  const cells = ['=2+3', '@home', 'Größe, "XL"', '-4.5', '-', '007', '2026-03-01', '1..5'];
  const lines = tableToCsv(
    tableOf(
      [],
      cells.map((text) => [text]),
    ),
  ).split('\r\n');
  expect(lines.slice(1, -2)).toEqual([
    "1,'=2+3,",
    "2,'@home,",
    '3,"Größe, ""XL""",',
    '4,-4.5,',
    '5,-,',
    "6,'007,",
    "7,'2026-03-01,",
    '8,1..5,',
  ]);
});

const offers = tableOf(
  ['country', 'score'],
  [
    ['DE, FR', '>= 700', '20'],
    ['', '600..699', '10'],
  ],
);
const clean = 'when country,when score,then result\n"DE, FR",>= 700,20\n,600..699,10\notherwise,,0\n';

test.each(
  Object.entries({
    clean,
    'byte order mark and CRLF': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
    'carriage returns': clean.replaceAll('\n', '\r'),
    semicolons: 'when country;when score;then result\nDE, FR;>= 700;20\n;600..699;10\notherwise;;0',
    tabs: 'country\tscore\tThen: result\nDE, FR\t>= 700\t20\n\t600..699\t10\nOtherwise\t\t0',
    'titles and blank rows': `Offers, 2026\nThen and now\n\n${clean.replace('\n,', '\n\n,,\n,')}\n\n`,
    'padding and a spare column': clean.replaceAll('\n', ' ,\n'),
  }),
)('a file gives the same table: %s', (_, text) => {
  expect(tableFromCsv(text)).toEqual(offers);
});

test.each([
  ['country,score,offer\nDE,1,2', /Start the heading of each output with "then"/],
  ['', /empty/],
  ['when a,id,then b\n1,2,3', /Row 1 .* "when id", "then id" or "note"/],
  [`${clean}Exported on Monday`, /Row 5 .* 1 cells, but the header has 3/],
  [clean.replace('"DE, FR"', 'DE, FR'), /Row 2 .* "20" is under no heading/],
  [clean.replace('FR"', 'FR'), /Row 2 .* quote/],
  [`${clean}otherwise,,1`, /one "otherwise" row/],
  ['hit: any,then b\n1,2', /first, unique or collect/],
  ['when a,then b\nDE,2\nTotal,2', /Row 3 .* a total/],
  ['hit: first,then b\n1,2\nTotal,2', /Row 3 .* "Total"/],
  ['when a;then b\n>= 1.234;2', /may separate thousands/],
  ['when a,then b\nK\ufffdln,2', /UTF-8/],
  [`then b\n${'1\n'.repeat(20_001)}`, /at most 20,000 rows/],
])('a file that cannot be read says why (%#)', (text, message) => {
  expect(() => tableFromCsv(text)).toThrow(message);
});

test('a hit policy that is asked for overrides that of the file', () => {
  expect(tableFromCsv('hit: unique,then b\n1,2', 'collect').hit).toBe('collect');
});
