import { playground } from '../../../test/support/playground.js';
import { column } from '../query/expression.js';
import { select, table } from '../query/relation.js';
import { checkModel } from './run.js';

let data;

const visits = [
  ['2026-06-01T09:00Z', 'u1', 'buy', { amount: 10, country: 'FR' }],
  ['2026-06-02T09:00Z', 'u1', 'buy', { amount: 20, country: 'FR' }],
  ['2026-06-02T10:00Z', 'u2', 'buy', { amount: '30', country: 'DE' }],
  ['2026-06-02T11:00Z', 'u2', 'buy', { amount: 40, country: null }],
  ['2026-06-15T08:00Z', 'u3', 'view', { size: 10 }],
  ['2026-06-14T08:00Z', null, 'view', { size: 9 }],
];

const times = (key, instants) =>
  data.add(
    key,
    { time: 'time' },
    instants.map((time) => [time]),
    { time: 'time' },
  );

beforeAll(async () => {
  data = await playground();
  await data.add('events', { time: 'time', userId: 'text', event: 'text', properties: 'any' }, visits, {
    time: 'time',
    units: { userId: 'userId' },
    dimensions: [{ key: 'country', formula: 'properties.country' }],
    measures: [
      { key: 'revenue', formula: 'sum(properties.amount)' },
      { key: 'buyers', formula: 'distinct(userId, where = event == "buy")' },
      { key: 'per_buyer', formula: 'revenue / buyers' },
    ],
  });
});

afterAll(() => data.close());

test('Q3: distinct units and means over a week are not sums or means of the days', async () => {
  const text =
    'from events | where event == "buy" | by week(time) measure distinct(userId), mean(properties.amount)';
  expect(await data.rows(text)).toEqual([['2026-06-01', 2, 25]]);
});

test('named measures, ratios, quantiles and conditions mix in one grouping', async () => {
  const { columns, rows } = await data.ask(
    'from events | by event measure count(), revenue, per_buyer, median(properties.amount), big = count(where = properties.amount > 15), last = max(time)',
  );
  expect(columns.map(({ name }) => name)).toEqual([
    'event',
    'count',
    'revenue',
    'per_buyer',
    'median_amount',
    'big',
    'last',
  ]);
  expect(rows).toEqual([
    ['buy', 4, 100, 50, 25, 2, '2026-06-02T11:00:00.000Z'],
    ['view', 2, null, null, null, 0, '2026-06-15T08:00:00.000Z'],
  ]);
});

test('a date can be ordered as the refusal of a bare text advises', async () => {
  const since = (condition) => `from events | where ${condition} | measure count()`;
  await expect(data.ask(since('day(time) >= "2026-06-14"'))).rejects.toThrow(
    'Write time(day(time)) >= time("2026-06-14")',
  );
  expect(await data.rows(since('time(day(time)) >= time("2026-06-14")'))).toEqual([[2]]);
});

test('measures of no rows give one row', async () => {
  expect(
    await data.rows('from events | where event == "none" | measure count(), distinct(userId), revenue'),
  ).toEqual([[0, 0, null]]);
});

test('a result is filtered, cut and grouped again', async () => {
  const daily = 'from events | by day(time), event measure n = count()';
  expect(await data.rows(`${daily} | by month(time) measure sum(n), max(n)`)).toEqual([['2026-06-01', 6, 3]]);
  expect(await data.rows(`${daily} | sort n desc | limit 2 | where n < 3 | select day`)).toEqual([
    ['2026-06-01'],
  ]);
  expect(await data.rows(`${daily} | where day == "2026-06-02" | let twice = n * 2 | select twice`)).toEqual([
    [6],
  ]);
});

test('properties keep their types and sort as numbers', async () => {
  expect(await data.rows('from events | by properties.size')).toEqual([[9], [10], [null]]);
  expect(await data.rows('from events | by c = coalesce(country, "none") measure count()')).toEqual([
    ['DE', 1],
    ['FR', 2],
    ['none', 3],
  ]);
});

test('the last days end with today, and a condition on the time narrows the period', async () => {
  expect(await data.rows('from events | during last 1 days | select userId')).toEqual([['u3']]);
  const { rows, period } = await data.ask(
    'from events | where time > now() - days(2) and event == "view" | measure count()',
  );
  expect([rows, period]).toEqual([[[2]], { from: Date.parse('2026-06-13T12:00:00.001Z'), until: null }]);
});

test('a variant counts from the first exposure on', async () => {
  await data.add('enrolled', { id: 'text', variant: 'text', exposed: 'time' }, [
    ['u1', 'bold', '2026-06-02T09:00Z'],
  ]);
  const key = { kind: 'call', name: 'idKey', operands: [column('id')] };
  const relation = select({
    from: table('enrolled'),
    columns: { key, variant: column('variant'), exposed: column('exposed') },
  });
  const enrolment = () => ({ unit: 'userId', relation });
  expect(await data.rows('from events | by variant["button"] measure revenue', { enrolment })).toEqual([
    ['bold', 20],
    [null, 80],
  ]);
});

describe('time zones', () => {
  test('Q5: a 25-hour day is one day with 25 hours', async () => {
    await times('berlin', [
      '2026-10-24T22:30:00Z',
      '2026-10-25T00:30:00Z',
      '2026-10-25T01:30:00Z',
      '2026-10-25T22:30:00Z',
    ]);
    const options = { timeZone: 'Europe/Berlin' };
    expect(await data.rows('from berlin | by day(time) measure count()', options)).toEqual([
      ['2026-10-25', 4],
    ]);
    expect(await data.rows('from berlin | by hour(time)', options)).toHaveLength(4);
  });

  test.each(['America/Santiago', 'Asia/Kathmandu', 'Australia/Lord_Howe', 'Africa/Casablanca'])(
    'Q5: in %s each instant falls on the date that its clocks show',
    async (timeZone) => {
      const starts = ['2026-09-04', '2026-04-03', '2026-02-13', '2019-09-06', '2021-12-30'].map(Date.parse);
      const instants = starts.flatMap((start) =>
        Array.from({ length: 400 }, (_, at) => new Date(start + at * 900_000)),
      );
      await times('around', instants);
      const shown = new Intl.DateTimeFormat('sv', { timeZone });
      const rows = await data.rows('from around | select time, day(time)', { timeZone });
      expect(rows).toEqual(instants.map((time) => [time.toISOString(), shown.format(time)]));
    },
  );

  test('Q6: a range has its whole last day, and a part month is not widened', async () => {
    await times('spring', [
      '2026-03-19T12:00:00Z',
      '2026-03-25T12:00:00Z',
      '2026-04-30T14:59:59.500Z',
      '2026-04-30T15:00:00Z',
    ]);
    const text = 'from spring | during "2026-03-20" to "2026-04-30" | by month(time) measure count()';
    expect(await data.rows(text, { timeZone: 'Asia/Tokyo' })).toEqual([
      ['2026-03-01', 1],
      ['2026-04-01', 1],
    ]);
  });

  test('a date in a property has buckets and can be compared', async () => {
    const signups = ['2026-03-01', '2026-02-28T20:00:00Z', '2026-02-10', 'soon', 7];
    await data.add(
      'people',
      { more: 'any' },
      signups.map((signup) => [{ signup }]),
    );
    const options = { timeZone: 'Asia/Tokyo' };
    expect(await data.rows('from people | by month(time(more.signup)) measure count()', options)).toEqual([
      ['2026-02-01', 1],
      ['2026-03-01', 2],
      [null, 2],
    ]);
    expect(
      await data.rows(
        'from people | where time(more.signup) < time("2026-03-01") | measure count()',
        options,
      ),
    ).toEqual([[1]]);
  });

  test('a column of dates keeps its dates in any zone', async () => {
    await data.add('ledger', { on: 'date' }, [['2026-03-19'], ['2026-03-20'], ['2026-03-21']], {
      time: 'on',
    });
    for (const timeZone of ['Pacific/Auckland', 'America/Denver'])
      expect(
        await data.rows('from ledger | during "2026-03-20" to "2026-03-20" | by day(on)', { timeZone }),
      ).toEqual([['2026-03-20']]);
  });
});

test('Q8: every character of a filter value is ordinary', async () => {
  const names = ['may_sale', 'may-sale', '50% off', '50 off', "o'clock", 'a\\b', 'say "hi"'];
  await data.add(
    'campaigns',
    { name: 'text', more: 'any' },
    names.map((name) => [name, { name }]),
  );
  for (const [part, name] of [
    ['y_s', 0],
    ['50%', 2],
    ["'", 4],
    ['\\', 5],
    ['"', 6],
  ]) {
    for (const condition of [
      `contains(name, ${JSON.stringify(part)})`,
      `more.name == ${JSON.stringify(names[name])}`,
    ])
      expect(await data.rows(`from campaigns | where ${condition} | select name`)).toEqual([[names[name]]]);
  }
});

test('Q9: a negation skips empty values with a hint, and a grouping gives them a row', async () => {
  await data.add(
    'places',
    { country: 'text' },
    [...'FFFDDDDD--'].map((letter) => [{ F: 'FR', D: 'DE' }[letter]]),
  );
  const typed = await data.ask('from places | where country != "FR" | measure count()');
  expect(typed).toMatchObject({ rows: [[5]], notices: [expect.stringContaining('has(country)')] });
  const picked = await data.ask('from places | where not has(country) or country != "FR" | measure count()');
  expect(picked).toMatchObject({ rows: [[7]], notices: [] });
  expect(await data.rows('from places | by country measure count()')).toEqual([
    ['DE', 5],
    ['FR', 3],
    [null, 2],
  ]);
});

test.each([
  ['from evnts', 'Did you mean events?'],
  ['from events | by plan', 'write properties.plan'],
  ['from events | where revenue > 1', 'revenue is a measure'],
  ['from events | measure event', 'event is not a measure'],
  ['from events | measure sum(event)', 'event is not a number'],
  ['from events | measure quantile(properties.amount, 95)', 'from 0 to 1'],
  ['from events | where event > 3', 'text'],
  ['from events | where event', 'not true or false'],
  ['from events | by day(event)', 'not a time'],
  ['from events | by event | select userId', 'This result has no field userId'],
  ['from events | by event | during last 3 days', 'right after the dataset'],
  ['from events | during "2026-02-30" to "2026-03-01"', 'not a date'],
  ['from events | by event, event, event', 'Two columns are called event'],
  ['from events | where rollout(5)', 'cannot be computed in a query'],
])('%s is refused', async (text, message) => {
  await expect(data.ask(text)).rejects.toThrow(message);
});

test('the check of a definition names each faulty part', async () => {
  await data.add('faulty', { n: 'number' }, [], {
    dimensions: [
      { key: 'a', formula: 'b + 1' },
      { key: 'b', formula: 'a + 1' },
      { key: 'n', formula: 'n * 2' },
    ],
    measures: [{ key: 'total', formula: 'sum(m)' }],
    joins: [{ dataset: 'nothing', field: 'n', matches: 'id' }],
  });
  expect(checkModel(data.world(), 'faulty')).toEqual(
    [
      'dimension a of faulty is defined by itself',
      'dimension b',
      'In the measure total of faulty: faulty has no field m',
      'no dataset nothing',
    ].map((part) => expect.stringContaining(part)),
  );
  expect(checkModel(data.world(), 'events')).toEqual([]);
});
