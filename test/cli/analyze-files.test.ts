import { gzipSync } from 'node:zlib';
import { DuckDBInstance } from '@duckdb/node-api';
import { analysisOf, refusalOf, scratchFiles } from '../support/analyze.js';
import { expectClose } from '../support/expect-close.js';

const file = scratchFiles();
const options = ['--variant', 'group', '--control', 'old', '--unit', 'user', '--metric', 'bought', 'spend'];

// Half of café's 40 units spend 1200.5, and a quarter of old's.
const records = Array.from({ length: 80 }, (_, at) => {
  const bought = at < 40 ? at % 4 === 0 : at % 2 === 0;
  return { user: `u${at}`, group: at < 40 ? 'old' : 'café', bought, spend: bought ? 1200.5 : 0 };
});
const answer = [
  { type: 'proportion', comparisons: [{ controlUnits: 40, units: 40, controlMean: 0.25, mean: 0.5 }] },
  { type: 'mean', comparisons: [{ variant: 'café', controlMean: 300.125, mean: 600.25 }] },
];

const csv = ['user,group,bought,spend', ...records.map((record) => Object.values(record).join()), ''].join(
  '\n',
);
const semicolons = csv.replaceAll(',', ';');
const jsonLines = records.map((record) => JSON.stringify(record)).join('\n');

test.each([
  ['CSV', csv],
  ['TSV', csv.replaceAll(',', '\t')],
  ['JSON Lines', jsonLines],
  ['a JSON array', JSON.stringify(records, null, 2)],
  ['gzipped CSV', gzipSync(csv)],
  ['gzipped JSON Lines', gzipSync(jsonLines)],
  ['semicolons', semicolons],
  ['decimal commas', semicolons.replaceAll('.', ',')],
  ['grouped digits and a currency', semicolons.replaceAll('1200.5', '1.200,50 €')],
  ['a title row', `Checkout test, March\n\n${csv}`],
  ['blank rows', csv.replaceAll('\nu1', '\n\n,,,\nu1')],
  ['a total', `${csv}Total,,30,36015\n`],
  ['other letter case', csv.replace(/^.*|true|old/g, (text) => text.toUpperCase())],
  ['mixed letter case and padding', csv.replace('old', ' Old ').replace('café', 'CAFÉ')],
  ['yes and no', csv.replaceAll('true', 'Yes').replaceAll('false', 'No')],
  ['a byte order mark and CRLF', `\ufeff${csv.replaceAll('\n', '\r\n')}`],
  ['JSON Lines with a byte order mark', `\ufeff${jsonLines}`],
])('%s gives the same answer', async (_, content) => {
  expectClose((await analysisOf(file('results', content), options)).metrics, answer);
});

test('Parquet gives the same answer', async () => {
  const instance = await DuckDBInstance.create();
  const connection = await instance.connect();
  await connection.run(`COPY (FROM '${file('source.csv', csv)}') TO '${file('results.parquet')}'`);
  connection.closeSync();
  instance.closeSync();
  expectClose((await analysisOf(file('results.parquet'), options)).metrics, answer);
});

test.each([
  ['windows-1252', Buffer.from(csv, 'latin1')],
  ['utf-16', Buffer.from(`\ufeff${csv}`, 'utf16le')],
])('%s is refused until --encoding names it', async (encoding, content) => {
  const path = file('encoded.csv', content);
  expect(await refusalOf(path, options)).toContain(`--encoding ${encoding}`);
  expectClose((await analysisOf(path, [...options, '--encoding', encoding])).metrics, answer);
});

test('1,200 is refused until --decimal settles it', async () => {
  const path = file('ambiguous.csv', semicolons.replaceAll('1200.5', '1,200'));
  expect(await refusalOf(path, options)).toContain('line 2, column "spend": "1,200" could be 1200 or 1.2.');
  const { metrics } = await analysisOf(path, [...options, '--decimal', 'comma']);
  expectClose(metrics[1].comparisons[0].mean, 0.6);
});

test.each([
  ['a word among numbers', `${csv}z,old,true,lots\n`, 'line 82, column "spend": "lots" is not a number'],
  ['an unquoted comma', `${csv}z,old,true,1,5\n`, 'line 82: "z,old,true,1,5" has 5 cells'],
  ['an open quote', `${csv}"z,old,true,1\n`, 'line 82: A cell opens with a quote'],
  ['a rounded id', `${csv}1.23E+15,old,true,1\n`, 'an id that a spreadsheet has rounded'],
  ['cut-off gzip', gzipSync(csv).subarray(0, 200), 'ends too early'],
  ['cut-off JSON', jsonLines.slice(0, -9), 'Each line must hold one whole JSON object.'],
  ['a comment above JSON', `# export\n${jsonLines}`, 'looks like JSON Lines under some other text'],
  ['no content', '', 'It is empty.'],
  ['no rows', 'user,group,bought,spend\n', 'No row under the header'],
])('a file with %s is refused with the cause', async (_, content, message) => {
  expect(await refusalOf(file('faulty', content), options)).toContain(message);
});
