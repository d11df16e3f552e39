import { playground } from '../../../../test/support/playground';
import { drilledPipeline, drilledQuestion } from './look/drill';
import { focusOf } from './look/focus';
import { behind } from './look/pipelines';
import { completed } from './question/defaults';
import { outlineOf } from './question/outline';
import { questionIn } from './question/question';
import { pipelineOf } from './question/write';
import { ticksOf } from './result/axis';
import { placed } from './result/result';
import { sentenceOf } from './result/sentence';

const types = {
  time: 'time',
  day: 'date',
  country: 'text',
  amount: 'number',
  paid: 'boolean',
  'Ship to': 'text',
  properties: 'any',
};
const paths = { ...types, 'context["Ship to"]': 'text', 'properties.country': 'text' };
const dataset = {
  key: 'orders',
  time: 'time',
  units: {},
  fields: Object.entries(paths).map(([path, type]) => ({ path, type, role: 'dimension' })),
};
const countries = ['FR', 'FR', 'FR', 'DE', 'DE', 'DE', 'DE', 'DE', null, null];
const places = ['may_sale', 'may-sale', '50% off', '50 off', 'a "b" \\ | c // d'];
// Every five hours across the night on which Berlin's clocks go back.
const orders = countries.map((country, at) => {
  const time = new Date(Date.parse('2025-10-24T21:30:00Z') + at * 5 * 3_600_000).toISOString();
  return [
    time,
    time.slice(0, 10),
    country,
    at * 2.5 - 5,
    at % 3 ? at % 3 === 1 : null,
    places[at % 5],
    { country: [1, '1', true, null][at % 4] },
  ];
});

let ground;
beforeAll(async () => {
  ground = await playground();
  await ground.add('orders', types, orders, { time: 'time' });
});
afterAll(() => ground.close());

const written = (set) => pipelineOf(completed(set, dataset, []), dataset);

test.each([
  ['Q9: "is not" keeps empty values', 'country', 'isNot', ['FR'], 7],
  ['Q9: so does "is not" with several values', 'country', 'isNot', ['FR', 'DE'], 2],
  ['Q8: an underscore is a character', 'context["Ship to"]', 'contains', ['y_s'], 2],
  ['Q8: so are quotes, backslashes and bars', 'context["Ship to"]', 'is', [places[4]], 2],
  ['a number is compared as one', 'amount', 'atLeast', ['-2.5'], 9],
  ['"is not true" keeps empty values', 'paid', 'isNotTrue', [], 7],
  ['a time is compared with a day', 'time', 'fromDate', ['2025-10-26'], 4],
  ['so is a date', 'day', 'beforeDate', ['2025-10-26'], 6],
  ['a filter without a value leaves every row', 'country', 'is', [], 10],
])('%s', async (_, field, test, values, count) => {
  expect(await ground.rows(written({ rows: [], filters: [{ field, test, values }] }))).toEqual([[count]]);
});

test('fields that end in the same name get columns of their own', async () => {
  const rows = [
    { field: 'day' },
    { field: 'time', grain: 'day' },
    { field: 'country' },
    { field: 'properties.country' },
    { field: 'context["Ship to"]' },
  ];
  const { columns } = await ground.ask(written({ rows }));
  expect(columns.map(({ name }) => name)).toEqual([
    'day',
    'day_2',
    'country',
    'country_2',
    'Ship_to',
    'orders',
  ]);
});

test.each([
  'by day(time), country measure n = count()',
  'by hour(time) measure n = count()',
  'by week(day), paid measure n = count() | sort n desc | limit 3',
  'by time, day measure n = count()',
  'where amount > 0 // a comment\n| let twice = amount * 2 | by big = twice > 10 or paid, properties.country measure n = count()',
  'by context["Ship to"] measure n = count()',
  'histogram(amount, bins = 4) by country',
])('each value of "%s" is traced back to as many rows as it counts', async (stages) => {
  const [pipeline, timeZone] = [`from orders | ${stages}`, 'Europe/Berlin'];
  const result = await ground.ask(pipeline, { timeZone });
  const outline = outlineOf(pipeline);
  const dimensions = placed(result).filter(({ role, name }) => role === 'dimension' && name !== 'high');
  expect(result.rows.length).toBeGreaterThan(2);
  for (const row of result.rows) {
    const pick = dimensions.map(({ name, at }) => ({ column: name, first: row[at], last: row[at] }));
    const rows = behind(outline, focusOf(result, outline, 'time', timeZone, pick));
    expect([rows, await ground.rows(`${rows}\n| measure count()`, { timeZone })]).toEqual([
      rows,
      [[row.at(-1)]],
    ]);
  }
});

test('drilling down gives the same rows in the builder as in a written pipeline', async () => {
  const question = completed({ rows: [{ field: 'country' }] }, dataset, []);
  const pipeline = pipelineOf(question, dataset);
  const pick = [{ column: 'country', first: 'FR', last: 'FR' }];
  const drill = {
    bounds: focusOf(await ground.ask(pipeline), outlineOf(pipeline), 'time', 'UTC', pick),
    split: 'day',
  };
  expect(await ground.rows(written(drilledQuestion(question, dataset, drill)))).toEqual([
    ['2025-10-25', 2],
    ['2025-10-24', 1],
  ]);
  expect(await ground.rows(drilledPipeline(pipeline, drill))).toEqual([
    ['FR', '2025-10-25', 2],
    ['FR', '2025-10-24', 1],
  ]);
});

test('a funnel and cohorts do not start from exposures', () => {
  expect(completed({}, dataset, ['Experiment Viewed', 'Viewed', 'Bought'])).toMatchObject({
    steps: ['Viewed', 'Bought'],
    start: 'Viewed',
    back: 'Viewed',
  });
});

test('a trend is compared with the period before, and drops an analysis that does not suit it', async () => {
  const set = { range: '"2025-10-26" to "2025-10-26"', rows: [] };
  const plain = await ground.ask(written({ ...set, analysis: 'forecast' }));
  const compared = await ground.ask(written({ ...set, analysis: 'compare' }));
  // In UTC, five orders fall on the 25th and four on the 26th.
  expect(plain.rows).toEqual([[4]]);
  expect(compared.rows[0].slice(0, 3)).toEqual([4, 5, -1]);
  const split = await ground.ask(written({ ...set, analysis: 'compare', rows: [{ field: 'country' }] }));
  expect(sentenceOf(split, 'UTC').text).toMatch(
    /^(FR changed most, from 2 to 0|\(empty\) changed most, from 0 to 2)\.$/,
  );
});

test('a mangled link keeps what can be read of it', () => {
  const raw = {
    kind: 'pie',
    rows: [null, { grain: 'day' }, { field: 'country', grain: 7 }],
    filters: 'x',
    within: -1,
  };
  expect(questionIn(raw)).toEqual({ rows: [{ field: 'country' }] });
});

const daily = (first, counts) => ({
  columns: [
    { name: 'day', type: 'date', role: 'dimension', grain: 'day' },
    { name: 'orders', type: 'number', role: 'measure', additive: true },
  ],
  rows: counts.flatMap((count, at) =>
    count ? [[new Date(Date.parse(first) + at * 86_400_000).toISOString().slice(0, 10), count]] : [],
  ),
});

test('Q5: an axis has each date once around a day without midnight, and marks the one that is not over', () => {
  const result = {
    ...daily('2026-09-05', [1, 0, 1]),
    period: { from: null, until: Date.parse('2026-09-09T03:00:00Z') },
  };
  const ticks = ticksOf(result, placed(result)[0], 'America/Santiago', Date.parse('2026-09-08T15:00:00Z'));
  expect(ticks.map(({ cell, isPartial }) => [cell, isPartial])).toEqual([
    ['2026-09-05', false],
    ['2026-09-06', false],
    ['2026-09-07', false],
    ['2026-09-08', true],
  ]);
});

test.each([
  ['quiet weekends are no move', {}, 'No day moved sharply.'],
  [
    'a spike is named, not the fall after it',
    { 9: 1500, 16: 980 },
    'It rose 50.0% on 12 Mar 2025, against a week earlier.',
  ],
  [
    'a rise is named where it began',
    { 14: 1700, 15: 1900, 16: 2200, 21: 1700, 22: 1900, 23: 2200 },
    'It rose 70.0% on 17 Mar 2025, against a week earlier.',
  ],
  ['a day without rows is a fall', { 15: 0 }, 'It fell 100% on 18 Mar 2025, against a week earlier.'],
])('%s', (_, planted, text) => {
  const counts = Array.from({ length: 28 }, (_, day) => planted[day] ?? (day % 7 < 5 ? 1000 : 300));
  expect(sentenceOf(daily('2025-03-03', counts), 'UTC').text).toBe(text);
});

test.each([
  ['a fall in step is blamed on nobody', 52, 4, 'No one value explains it: they all moved by about as much.'],
  [
    'a large group is blamed if it alone fell',
    50,
    8,
    'Where os is a, it went from 100 to 50, which is 100% of the whole change.',
  ],
])('%s', async (_, a, b, text) => {
  const visits = [
    ['13', 'a', 100],
    ['13', 'b', 8],
    ['14', 'a', a],
    ['14', 'b', b],
  ].map(([day, os, n]) => [`2026-06-${day}T10:00:00Z`, os, n]);
  await ground.add('visits', { time: 'time', os: 'text', n: 'number' }, visits, { time: 'time' });
  const result = await ground.ask('from visits | during "2026-06-14" | contribution(sum(n)) by os');
  expect(sentenceOf(result, 'UTC').text).toBe(text);
});
