import { playground } from '../../../../test/support/playground.js';
import { seededRandom } from '../../random.js';

let data;

const DAY = 86_400_000;
const dayAt = (day: number, hour = 9) => new Date(Date.UTC(2026, 5, day, hour)).toISOString();
const types = { time: 'time', userId: 'text', properties: 'any' };
const add = (key, rows, rest = {}) => data.add(key, types, rows, { time: 'time', ...rest });
const repeated = (count, row) => Array.from({ length: count }, () => row);
const numbers = (values) =>
  data.add(
    'numbers',
    { x: 'number' },
    values.map((x) => [x]),
  );
const WEEK = 'during "2026-06-08" to "2026-06-14"';

/** Two weeks of visits. In the second, `planted` may change or drop each one. */
function visits(planted: (visit) => object | null) {
  const random = seededRandom(11);
  const pick = (...names: string[]) => names[Math.floor(random() ** 2 * names.length)];
  return Array.from({ length: 6000 }, (_, at) => {
    const visit = {
      country: pick('US', 'DE', 'FR', 'JP', 'BR'),
      platform: pick('web', 'web', 'web', 'ios'),
      app: { version: pick('2.0', '2.1', '2.2') },
      id: `v${at}`,
      bought: random() < 0.4,
    };
    const day = 1 + (at % 14);
    return [dayAt(day), `u${Math.floor(random() * 900)}`, day > 7 ? planted(visit) : visit];
  }).filter(([, , visit]) => visit);
}

beforeAll(async () => {
  data = await playground();
  // From 4 May, a Monday: 20 a day, rising by 1 each day, and 10 fewer at weekends. Today is half over.
  const daily = Array.from({ length: 42 }, (_, at) =>
    repeated(20 + at - (at % 7 > 4 ? 10 : 0), [
      new Date(Date.UTC(2026, 4, 4, 9) + at * DAY),
      'u',
      { revenue: 2 },
    ]),
  );
  await add('orders', [...daily.flat(), ...repeated(3, [dayAt(15), 'u', { revenue: 2 }])], {
    dimensions: [{ key: 'country', formula: '"DE"' }],
    measures: [
      { key: 'revenue', formula: 'sum(properties.revenue)' },
      { key: 'buyers', formula: 'distinct(userId)' },
    ],
  });
});

afterAll(() => data.close());

describe('histogram', () => {
  test('a value on an edge is in the bin that starts there, and empty bins are listed', async () => {
    await numbers([0.1, 0.3, 0.3, 0.39, 0.6, null]);
    const { rows, notices } = await data.ask('from numbers | histogram(x, width = 0.1)');
    expect(notices).toEqual([]);
    expect(rows).toEqual([
      [0.1, 0.2, 1],
      [0.2, 0.3, 0],
      [0.3, 0.4, 3],
      [0.4, 0.5, 0],
      [0.5, 0.6, 0],
      [0.6, 0.7, 1],
    ]);
  });

  test.each([
    [[5]],
    [[0]],
    [[-7, 3]],
    [[1e-9, 3e-9]],
    [[1e15, 1e15 + 1]],
    [[-1e200, 0.5, 1e200]],
    [[0, 0.004, 9e6]],
    [[]],
  ])('each of %j is counted in its bin', async (values) => {
    await numbers(values);
    for (const options of ['', ', bins = 2', ', scale = "log"']) {
      const rows = await data.rows(`from numbers | histogram(x${options})`);
      expect(rows.map(([low, high]) => values.filter((x) => low <= x && x < high).length)).toEqual(
        rows.map((row) => row[2]),
      );
      expect(rows.reduce((sum, row) => sum + row[2], 0)).toBe(values.length);
    }
  });

  test('groups share their bins, and a grouped result can be the input', async () => {
    await add('sales', [
      [dayAt(1), 'a', { n: 1 }],
      [dayAt(1), 'a', { n: '2' }],
      [dayAt(1), 'b', { n: 2 }],
      [dayAt(1), 'b', {}],
      [dayAt(1), 'b', { n: 'x' }],
    ]);
    expect(await data.rows('from sales | histogram(properties.n) by userId')).toEqual([
      ['a', 1, 2, 1],
      ['a', 2, 3, 1],
      ['b', 1, 2, 0],
      ['b', 2, 3, 1],
    ]);
    expect(await data.rows('from sales | by userId measure n = count() | histogram(n)')).toEqual([
      [2, 3, 1],
      [3, 4, 1],
    ]);
  });
});

describe('series', () => {
  const daily = 'from orders | during last 43 days | by day(time) measure n = count()';

  test('a forecast follows trend and weekends, and is not dragged down by today', async () => {
    const { columns, rows, notices } = await data.ask(`${daily} | forecast(n, 7) | where forecast`);
    expect(columns.map(({ name }) => name)).toEqual(['day', 'n', 'lower', 'upper', 'forecast']);
    expect(rows.map(([day, n]) => [day, Math.round(n)])).toEqual(
      [62, 63, 64, 65, 66, 57, 58].map((n, at) => [`2026-06-${15 + at}`, n]),
    );
    expect(notices).toEqual([expect.stringContaining('2026-06-15 is not whole')]);
  });

  test('a forecast can be grouped again', async () => {
    const rows = await data.rows(
      `from orders | where country != "XX" | by day(time), country measure revenue, buyers
       | forecast(revenue, 14) | by week(time) measure sum(revenue)`,
    );
    expect(rows.slice(-3)).toEqual([
      ['2026-06-08', 772],
      ['2026-06-15', expect.closeTo(870, 3)],
      ['2026-06-22', expect.closeTo(968, 3)],
    ]);
  });

  test('a day without rows is an anomaly, and today is not judged', async () => {
    const text = daily.replace('| by', '| where day(time) != time("2026-06-03") | by');
    const rows = await data.rows(`${text} | anomalies(n)`);
    expect(rows.filter((row) => row.at(-1)).map((row) => row.slice(0, 3))).toEqual([
      ['2026-06-03', 0, expect.closeTo(50, 3)],
    ]);
    expect(rows.at(-1)).toEqual(['2026-06-15', 3, null, null, null, false]);
  });

  test('rare events that come by chance are not anomalies, and a burst is', async () => {
    const random = seededRandom(4);
    const at = (minute) => [new Date(Date.UTC(2026, 5, 14) + minute * 60_000), 'u', {}];
    await add('ticks', [...Array.from({ length: 300 }, () => at(random() * 960)), ...repeated(12, at(600))]);
    const rows = await data.rows(
      'from ticks | by minute(time) measure n = count() | anomalies(n) | where anomaly',
    );
    expect(rows.map(([minute]) => minute)).toEqual(['2026-06-14T10:00:00.000Z']);
  });

  test('the first day of a wandering series gets no band, rather than an absurd one', async () => {
    const random = seededRandom(3);
    let level = 1000;
    const days = Array.from({ length: 30 }, (_, at) => [
      dayAt(at - 20),
      'u',
      { n: (level *= 0.7 + 0.7 * random()) },
    ]);
    await add('ticks', days);
    const rows = await data.rows('from ticks | by day(time) measure n = sum(properties.n) | anomalies(n)');
    expect(rows[0].slice(2)).toEqual([null, null, null, false]);
    expect(rows.filter(([, n, , , upper]) => upper > 20 * n)).toEqual([]);
  });

  test('hours and days stay in step across a change of the clocks', async () => {
    const hourly = Array.from({ length: 24 * 12 }, (_, at) => [
      new Date(Date.UTC(2026, 8, 1, 4 + at)),
      'u',
      {},
    ]);
    await add('ticks', hourly);
    const options = { timeZone: 'America/Santiago', now: Date.UTC(2026, 9) };
    const rows = (grain) =>
      data.rows(`from ticks | by ${grain}(time) measure n = count() | forecast(n, 2)`, options);
    expect((await rows('hour')).map(([, n]) => Math.round(n))).toEqual(repeated(24 * 12 + 2, 1));
    expect((await rows('day')).slice(4, 7).map((row) => row.slice(0, 2))).toEqual([
      ['2026-09-05', 24],
      ['2026-09-06', 23],
      ['2026-09-07', 24],
    ]);
  });

  test('too short a series gets no forecast, and says so', async () => {
    const { rows, notices } = await data.ask(`${daily.replace('43', '3')} | forecast(n)`);
    expect(rows.map((row) => row.at(-1))).toEqual([false, false]);
    expect(notices.at(-1)).toContain('needs 6 whole days');
  });
});

describe('compare', () => {
  test('a day that is half over is compared with half a day', async () => {
    await add('sales', [
      [dayAt(14, 9), 'a', {}],
      [dayAt(14, 10), 'b', {}],
      [dayAt(14, 20), 'a', {}],
      ...repeated(3, [dayAt(15, 9), 'a', {}]),
    ]);
    expect(await data.rows('from sales | during last 1 day | compare(count()) by userId')).toEqual([
      ['a', 3, 1, 2, 2],
      ['b', 0, 1, -1, -1],
    ]);
  });

  test('a month is compared with the month before, and days with the same days of it', async () => {
    await add(
      'sales',
      ['01-01', '01-31', '02-01', '02-01'].map((day) => [`2026-${day}T09:00Z`, 'a', {}]),
    );
    const text = 'from sales | during "2026-02-01" to "2026-02-28" | compare(count())';
    expect(await data.rows(text)).toEqual([[2, 2, 0, 0]]);
    expect(await data.rows(`${text} by day(time)`)).toEqual([['2026-02-01', 2, 1, 1, 1]]);
  });
});

describe('contribution', () => {
  test('a planted fall in a small country ranks above larger groups, though all grow', async () => {
    const rows = visits((visit) => (visit.country === 'JP' && !visit.bought ? null : visit));
    await add('visits', [...rows, ...rows.filter(([time], at) => time > dayAt(8, 0) && at % 5 === 0)]);
    const [first] = await data.rows(
      `from visits | ${WEEK} | contribution(count()) by properties.platform, properties.country`,
    );
    expect(first.slice(0, 2)).toEqual(['properties.country', 'JP']);
  });

  test.each([
    'rate',
    '100 * count(where = properties.bought) / count()',
    'mean(if properties.bought then 1 else 0)',
  ])('a planted fall in %s is found among all fields, and the shares of a field add up', async (measure) => {
    const planted = visits((visit) => (visit.app.version === '2.2' ? { ...visit, bought: false } : visit));
    await add('visits', planted, {
      measures: [{ key: 'rate', formula: 'count(where = properties.bought) / count()' }],
    });
    const rows = await data.rows(`from visits | ${WEEK} | contribution(${measure})`);
    expect(rows[0].slice(0, 2)).toEqual(['properties.app.version', '2.2']);
    const shares = rows.filter(([field]) => field === 'properties.country').map((row) => row[5]);
    expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1);
  });

  test('a rate that falls though it holds in each group is put down to the mix', async () => {
    const sales = (day, kind, count, amount) => repeated(count, [dayAt(day), 'u', { kind, amount }]);
    await add('sales', [
      ...sales(1, 'big', 3, 100),
      ...sales(1, 'small', 1, 20),
      ...sales(8, 'big', 1, 100),
      ...sales(8, 'small', 3, 20),
    ]);
    const { rows, notices } = await data.ask(
      `from sales | ${WEEK} | contribution(mean(properties.amount)) by properties.kind`,
    );
    expect(rows.map((row) => row.slice(1, 7))).toEqual([
      ['big', 100, 100, 0, 0.5, 0.5],
      ['small', 20, 20, 0, 0.5, 0.5],
    ]);
    expect(notices).toContain('In all, it went from 80 to 40.');
  });

  test('users who are counted under several values get no shares', async () => {
    const sale = (day, user, country, device) => [dayAt(day), user, { country, device }];
    await add('sales', [
      sale(1, 'a', 'DE', 'web'),
      sale(8, 'a', 'DE', 'web'),
      sale(8, 'b', 'FR', 'web'),
      sale(8, 'b', 'FR', 'ios'),
    ]);
    const { rows, notices } = await data.ask(
      `from sales | ${WEEK} | contribution(distinct(userId)) by properties.country, properties.device`,
    );
    expect(Object.fromEntries(rows.map(([, value, , , change, share]) => [value, [change, share]]))).toEqual({
      DE: [0, 0],
      FR: [1, 1],
      web: [1, null],
      ios: [1, null],
    });
    expect(notices.at(-1)).toContain('Split by properties.device, the parts do not add up');
  });
});

describe('distinguish', () => {
  beforeAll(() =>
    add(
      'visits',
      visits((visit) => ({ ...visit, ms: visit.app.version === '2.1' ? 900 : 50 })),
    ),
  );

  test('the planted cause of a bump comes first, among fields that nobody named', async () => {
    const [first] = await data.rows(
      'from visits | distinguish(properties.ms >= 800 and properties.ms < 1000)',
    );
    expect(first.slice(0, 4)).toEqual(['properties.app.version', '2.1', 1, 0]);
  });

  test("a joined dataset's fields are tried, and no rare value is blamed for its absence", async () => {
    const random = seededRandom(2);
    await data.add('profiles', { id: 'text', plan: 'text' }, [
      ['a', 'pro'],
      ['b', 'free'],
    ]);
    const sale = (_, at) => [
      dayAt(1),
      at < 500 ? 'a' : 'b',
      { slow: at < 500, shop: `s${Math.floor(random() * 150)}` },
    ];
    await add('sales', Array.from({ length: 8000 }, sale), {
      joins: [{ dataset: 'profiles', as: 'profile', field: 'userId', matches: 'id' }],
    });
    const rows = await data.rows(
      'from sales | distinguish(properties.slow) | where inside < outside | select dimension, value',
    );
    expect(rows).toEqual([
      ['userId', 'b'],
      ['profile.plan', 'free'],
    ]);
  });

  test('with a measure, the shares are of that measure', async () => {
    const sales = (day, kind, amount) => repeated(100, [dayAt(day), 'u', { kind, amount }]);
    await add('sales', [...sales(1, 'a', 1), ...sales(1, 'b', 1), ...sales(2, 'a', 9), ...sales(2, 'b', 1)]);
    const rows = await data.rows(
      'from sales | distinguish(time >= time("2026-06-02"), measure = sum(properties.amount)) by properties.kind',
    );
    expect(rows.map((row) => row.slice(1, 4))).toEqual([
      ['a', 0.9, 0.5],
      ['b', 0.1, 0.5],
    ]);
  });

  test('a stretch of time like any other has nothing that sets it apart', async () => {
    const plain = await data.ask(
      'from visits | distinguish(time < time("2026-06-03")) by properties.country, userId',
    );
    expect([plain.rows, plain.notices]).toEqual([[], [expect.stringContaining('chance')]]);
  });
});

test.each([
  ['forecast(revenue)', 'by day(time)'],
  ['by day(time) measure n = count() | forecast(m)', 'Choose from: n'],
  ['by day(time) measure n = count() | forecast(n, 0)', 'from 1 to 366'],
  ['by day(time) measure lower = count() | anomalies(lower)', 'another name'],
  ['by minute(time), userId measure n = count() | anomalies(n) by userId', 'takes no "by"'],
  ['histogram(userId)', 'a number is needed'],
  ['histogram(properties.revenue, bin = 3)', 'no option bin'],
  ['histogram(properties.revenue, bins = userId)', 'from 2 to 200'],
  ['compare(revenue)', 'during last 7 days'],
  ['during last 10 days | compare(revenue) by week(time)', 'do not line up'],
  ['during last 7 days | contribution(revenue, to = "month")', '"previous"'],
  ['distinguish(userId)', 'true or false'],
])('%s is refused', (stages, advice) => expect(data.ask(`from orders | ${stages}`)).rejects.toThrow(advice));

test.each([
  'by day(time) measure n = count() | forecast(n)',
  'by day(time) measure n = count() | anomalies(n)',
  'compare(revenue) by country',
  'contribution(revenue / buyers)',
  'distinguish(country == "DE")',
])('%s of no rows is no rows', async (stages) => {
  expect(await data.rows(`from orders | during "2020-01-01" | ${stages}`)).toEqual([]);
});
