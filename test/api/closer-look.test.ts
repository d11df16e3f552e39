import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { normalDraw, seededRandom } from '../../src/core/random.js';
import { expectClose } from '../support/expect-close.js';
import { expectReproduced } from '../support/reproduce.js';
import { startServer, type TestServer } from '../support/server.js';
import { arm, exposure, metrics, purchase, Trial } from '../support/trial.js';
import { inWarehouse } from '../support/warehouse.js';

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.remove());

const start = Date.now();
const ago = (hours: number) => new Date(start - hours * 3_600_000).toISOString();
const times = <Item>(count: number, make: (index: number) => Item[]) =>
  Array.from({ length: count }, (_, index) => make(index)).flat();
const having = (attributes: object) => ({ attributes });
const findings = async (trial: Trial) => (await trial.read()).health.findings;
const levelsOf = ({ levels }) => levels.map(({ value, units }) => [value, units]);

describe('breakdowns', () => {
  test('X9: a unit stays under the value of its first exposure, and units without one have a row', async () => {
    const trial = await Trial.create(server);
    await trial.send([
      exposure('u1', 'b', ago(2), having({ plan: 'pro' })),
      exposure('u1', 'b', ago(3), having({ plan: 'free' })),
      purchase('u1', 30, ago(1)),
      exposure('u2', 'b', ago(3), having({ plan: 'pro' })),
      exposure('u3', 'a', ago(3)),
      exposure('u3', 'a', ago(2), having({ plan: 'pro' })),
      exposure('u4', 'a', ago(3), having({ plan: '' })),
      ...['pro', 'free', undefined].map((plan) => exposure('tied', 'a', ago(3), having({ plan }))),
    ]);
    const breakdown = await trial.read('breakdown?by=plan');
    expect(levelsOf(breakdown)).toEqual([
      ['free', 2],
      ['pro', 1],
      [null, 2],
    ]);
    expect(breakdown.levels.map((level) => level.metrics[2].comparisons[0].mean)).toEqual([30, 0, null]);
    expect((await trial.read()).progress.units).toBe(5);
  });

  test("attributes come from a decision's context or a stock client's message, and rare values share a row", async () => {
    const trial = await Trial.create(server);
    const context = { userId: 'decided', country: 'SG', email: 'pat@example.com' };
    await server.request('POST', '/v1/decide/trial', trial.project.serverKey, { context });
    await trial.send(
      times(200, (at) => [
        {
          ...exposure(`u${at}`, at % 2 ? 'a' : 'b', undefined, {
            shop: `shop-${at % 25}`,
            visit: `visit-${at}`,
          }),
          context: { traits: { plan: 'pro' }, device: { type: 'ios' }, location: { country: 'DE' } },
        },
      ]),
    );
    expect(await trial.read('dimensions')).toEqual(['country', 'device', 'plan', 'shop']);
    expect(levelsOf(await trial.read('breakdown?by=country'))).toEqual([
      ['DE', 200],
      ['SG', 1],
    ]);
    expect(levelsOf(await trial.read('breakdown?by=device'))).toEqual([
      ['ios', 200],
      [null, 1],
    ]);
    expect(levelsOf(await trial.read('breakdown?by=shop')).slice(19)).toEqual([
      [expect.stringMatching(/^shop-/), 8],
      ['(other)', 40],
      [null, 1],
    ]);
    expect((await server.api('GET', `${trial.path}/breakdown?by=email`)).body.detail).toBe(
      'There is no attribute "email". Choose from: country, device, plan, shop.',
    );
  });

  test('an effect that one value alone has is found, by the command too', async () => {
    const trial = await Trial.create(server, {}, metrics.slice(0, 1));
    await trial.send([
      ...arm('a', 300, 60, 'de-a', having({ country: 'DE' })),
      ...arm('b', 300, 210, 'de-b', having({ country: 'DE' })),
      ...arm('a', 200, 40, 'fr-a', having({ country: 'FR' })),
      ...arm('b', 200, 40, 'fr-b', having({ country: 'FR' })),
    ]);
    const { levels, heterogeneity } = await trial.read('breakdown?by=country');
    expect(levels.map((level) => level.metrics[0].comparisons[0].verdict)).toEqual(['better', 'flat']);
    const q = 0.5 ** 2 / ((0.2 * 0.8 + 0.7 * 0.3) / 299 + (2 * 0.2 * 0.8) / 199);
    expectClose(heterogeneity, [{ q, df: 1, differs: true }]);
    const { stdout } = await trial.project.cli('results', 'trial', '--by', 'country');
    expect(stdout).toMatch(/DE +600 +20.00% +70.00% +\+250.0%/);
    expect(await findings(trial)).toEqual([]);
  });
});

test('lift by day counts each day from the unit’s own exposure, once the day is over', async () => {
  const trial = await Trial.create(server);
  await trial.send([
    ...times(600, (at) => {
      const [id, variant, exposed] = [`u${at}`, at % 2 ? 'b' : 'a', at < 400 ? 60 : 30];
      const rank = Math.floor(at / 2) % 10;
      return [
        exposure(id, variant, ago(exposed)),
        ...(rank < (variant === 'b' ? 8 : 2) ? [purchase(id, 10, ago(exposed - 23))] : []),
        ...(rank < 3 ? [purchase(id, 10, ago(exposed - 24))] : []),
      ];
    }),
  ]);
  const { days, summary } = await trial.read('days?metric=revenue');
  expectClose(
    days.map(({ metric }) => metric.comparisons[0]),
    [
      { units: 300, controlMean: 2, mean: 8, verdict: 'better' },
      { units: 200, controlMean: 3, mean: 3, verdict: 'flat' },
    ],
  );
  expect(summary).toBe("In the 2 days after a unit's first exposure, b is better on day 1.");
  expect((await trial.project.cli('results', 'trial', '--days')).stdout).toMatch(/2 +400 +30.00% +30.00%/);
});

test('an experiment that changes this one’s effect is told from one that does not', async () => {
  const trial = await Trial.create(server);
  const others = { banner: 'userId', footer: 'userId', teams: 'accountId' };
  for (const [key, unit] of Object.entries(others)) {
    const definition = { key, unit, status: 'running', variants: [{ key: 'off' }, { key: 'on' }] };
    await server.ok('POST', `${trial.project.environment}/experiments`, definition);
  }
  await trial.send(
    times(800, (at) => {
      const [own, banner, footer] = [at & 1, at & 2, at & 4];
      const other = (key: string, isOn: number) =>
        exposure(`u${at}`, isOn ? 'on' : 'off', undefined, { experiment_id: key, unit_id: `u${at}` });
      return [
        exposure(`u${at}`, own ? 'b' : 'a'),
        ...[other('banner', banner), other('footer', footer), other('teams', banner)],
        ...((at >> 3) % 10 < (own && banner ? 6 : 2) ? [purchase(`u${at}`, 10)] : []),
      ];
    }),
  );
  const { experiments, summary } = await trial.read('interactions');
  expectClose(experiments, [
    {
      key: 'banner',
      units: 800,
      interacts: true,
      cells: [0.2, 0.2, 0.2, 0.6].map((mean) => ({ units: 200, mean })),
    },
    { key: 'footer', p: 1, interacts: false },
  ]);
  expect(summary).toContain("depends on a unit's variant in banner.");
  expect((await trial.project.cli('results', 'trial', '--interactions')).stdout).toContain(
    'banner: interacts',
  );
});

describe('health', () => {
  test('a mismatch names the value that causes it', async () => {
    const trial = await Trial.create(server);
    const units = (variant: string, browser: string, count: number) =>
      times(count, (at) => [
        exposure(
          `${variant}${browser}${at}`,
          variant,
          undefined,
          having({ browser, country: at % 3 ? 'DE' : 'FR' }),
        ),
      ]);
    await trial.send([
      ...[...units('a', 'Chrome', 500), ...units('b', 'Chrome', 510)],
      ...[...units('a', 'Safari', 300), ...units('b', 'Safari', 30)],
    ]);
    const { health } = await trial.read();
    expect(health.findings).toMatchObject([
      { code: 'sample-ratio' },
      { code: 'sample-ratio-cause', dimension: 'browser', value: 'Safari' },
    ]);
    expect(health.warnings[1]).toContain('have browser "Safari" (300 in a and 30 in b)');
  });

  test('I6: placeholder ids link nobody and raise a warning, and a shared tablet merges nobody', async () => {
    const trial = await Trial.create(server);
    const ids = ['undefined', 'null', '[object Object]'];
    const onDevice = (anonymousId: string, item: object) => ({ ...item, anonymousId });
    const identify = (userId: string, timestamp?: string) => ({ type: 'identify', userId, timestamp });
    await trial.send([
      exposure('undefined', 'a', ago(9)),
      exposure(0, 'a', ago(9)),
      ...times(500, (at) => [
        onDevice(`visitor-${at}`, identify(ids[at % 3])),
        onDevice(`visitor-${at}`, purchase(undefined, 1000, ago(1))),
      ]),
      exposure('u1', 'a', ago(9)),
      exposure('u2', 'b', ago(9)),
      ...[
        identify('u1', ago(8)),
        purchase(undefined, 6, ago(7)),
        identify('u2', ago(6)),
        purchase('u2', 50, ago(5)),
      ].map((item) => onDevice('anon-3', item)),
    ]);
    expect(await trial.figures()).toMatchObject({ units: [2, 1], revenue: [3, 50] });
    expect(await findings(trial)).toMatchObject([
      {
        code: 'placeholder-ids',
        message: expect.stringMatching(
          /^1 exposure and 500 events .* \("\[object Object\]", "null", "undefined"\)/,
        ),
      },
    ]);
  });

  test("I7: a crawler's units are left out and counted, and a backend's are kept", async () => {
    const trial = await Trial.create(server);
    const userAgent = 'Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)';
    await trial.send(arm('a', 899, 0, 'crawler'), undefined, { context: { userAgent } });
    await server.request('POST', '/v1/decide/trial', trial.project.serverKey, {
      context: { userId: 'x', userAgent },
    });
    await trial.send(arm('a', 10, 5));
    await trial.send(arm('b', 10, 2), undefined, { context: { userAgent: 'okhttp/4.12.0' } });
    expect(await trial.figures()).toMatchObject({ units: [10, 10], bought: [0.5, 0.2] });
    expect(await trial.read()).toMatchObject({
      bots: 900,
      health: {
        ok: true,
        findings: [{ code: 'bots' }],
        warnings: [expect.stringMatching(/^900 units excluded/)],
      },
    });
  });

  test('faults in the events are each named with their metric, and a sound run has none', async () => {
    const trial = await Trial.create(server, {}, [
      metrics[2],
      { key: 'shared', kind: 'count', event: 'share' },
    ]);
    const paid = (id: string, amount: unknown, currency: string, at: string) => ({
      ...purchase(id, amount, at),
      properties: { amount, currency },
    });
    const visits = (from: number, to: number, event: string) =>
      times(4 * (from - to), (at) => {
        const [id, time] = [`u${from}-${at}`, ago(from - at / 4)];
        return [
          exposure(id, at % 2 ? 'a' : 'b', time),
          paid(id, 10 + (at % 7), at % 2 ? 'EUR' : 'eur', time),
          { type: 'track', event, userId: id, timestamp: time },
        ];
      });
    await trial.send(visits(100, 40, 'share'));
    expect(await findings(trial)).toEqual([]);

    await trial.send([
      ...visits(40, 1, 'Share'),
      paid('u40-1', '12,50', 'EUR', ago(1)),
      paid('u40-2', 90_000, 'JPY', ago(1)),
    ]);
    expect(await findings(trial)).toMatchObject([
      { code: 'not-numbers', metric: 'revenue' },
      { code: 'mixed-currencies', metric: 'revenue', message: expect.stringContaining('EUR and JPY') },
      { code: 'dominant-unit', metric: 'revenue' },
      { code: 'events-stopped', metric: 'shared', message: expect.stringContaining('no "share" event') },
    ]);
  });
});

describe('exports', () => {
  const [event, value] = ['purchase', 'properties.amount'];
  const view = "it's\na view";
  const kinds = [
    { key: 'bought', kind: 'conversion', event },
    { key: 'variant', kind: 'count', event, oncePer: 'properties.shop' },
    { key: 'revenue', kind: 'sum', event, value, cap: 95, window: '3d' },
    { key: 'basket', kind: 'mean', event, value },
    { key: 'per-view', kind: 'ratio', numerator: { event }, denominator: { event: view } },
    { key: 'returned', kind: 'retention', event: view, after: '1d' },
    {
      key: 'slow',
      kind: 'quantile',
      event: view,
      value: 'properties.ms',
      percentile: 65,
      direction: 'decrease',
      window: '3d',
    },
    { key: 'order', kind: 'quantile', event, value, percentile: 50 },
    { key: 'time', kind: 'quantile', event: view, value: 'properties.ms', percentile: 60, per: 'unit' },
    { key: 'path', kind: 'funnel', steps: [{ event: view }, { event }] },
  ];
  const awkward = [
    '=1+1',
    '007',
    '7',
    'NA',
    'Total',
    'a,"b"\nc',
    ' padded ',
    'padded',
    '"padded"',
    'zoë-東京🙂',
  ];
  let trial: Trial;

  beforeAll(async () => {
    const roles = {
      goals: ['bought', 'variant', 'revenue', 'basket'],
      guardrails: [{ metric: 'per-view', margin: 7.5 }, 'returned', { metric: 'slow', margin: 20 }],
      exploratory: ['order', 'time', 'path'],
    };
    trial = await Trial.create(server, { ...roles, traffic: 50, plan: { units: 5000 } }, kinds);
    await trial.edit({
      traffic: 100,
      variants: [
        { key: 'a', weight: 40 },
        { key: 'b', weight: 60 },
      ],
    });
    const random = seededRandom(11);
    const units = times(1200, (at) => {
      const [id, allocation, exposed, keenness] = [
        awkward[at] ?? `u${at}`,
        1 + (at % 2),
        200 * random(),
        random(),
      ];
      const variant = random() < (allocation === 1 ? 0.5 : 0.4) ? 'a' : 'b';
      const when = () => ago((exposed + 100) * random());
      return [
        exposure(id, variant, ago(exposed), { allocation }),
        ...times(Math.floor(12 * keenness * random()), () => [
          purchase(id, 20 * Math.exp(normalDraw(random) / 2), when()),
          { type: 'track', event: view, userId: id, timestamp: when(), properties: { ms: 900 * random() } },
        ]),
      ];
    });
    await trial.send([...units, exposure('both', 'a'), exposure('both', 'b')]);
  });

  test('the command that comes with the units reproduces the result, for every kind of metric', async () => {
    const file = join(server.folder, "this run's units.csv");
    await expectReproduced(trial, file);
    const { metrics: live, health } = await trial.read();
    expect(health.crossovers).toBe(1);
    expect(live.map(({ comparisons }) => comparisons[0].status)).toEqual(kinds.map(() => 'ok'));
    expect(live[2]).toMatchObject({
      cap: expect.any(Number),
      comparisons: [{ adjustment: expect.anything() }],
    });

    const ids = Papa.parse<string[]>(readFileSync(file, 'utf8')).data.map(([id]) => id);
    expect(ids).toEqual(expect.arrayContaining(["'=1+1", "'007", '7', 'a,"b"\nc', 'zoë-東京🙂']));
  });

  test('a final look is reproduced with its own intervals', async () => {
    const planned = await Trial.create(server, { plan: { units: 400 } });
    await planned.send([...arm('a', 200, 40), ...arm('b', 200, 65)]);
    await expectReproduced(planned, join(server.folder, 'final.csv'));
    expect((await planned.read()).regime.mode).toBe('hybrid_final');
  });

  test('a result is saved as CSV and HTML, and a file that cannot be had is not written', async () => {
    const [csv, html] = ['result.csv', 'result.html'].map((name) => join(server.folder, name));
    const refused = await trial.project.cli('results', 'trial', '--csv', csv, '--run', '9');
    expect([refused.code, existsSync(csv)]).toEqual([1, false]);

    await trial.project.cli('results', 'trial', '--csv', csv, '--html', html);
    const { data } = Papa.parse(readFileSync(csv, 'utf8'), {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    });
    const { metrics: live } = await trial.read();
    expectClose(
      data,
      live.map(({ key, comparisons: [{ mean, p }] }) => ({ metric: key, mean, p })),
    );
    expect(readFileSync(html, 'utf8')).toMatch(/<h1>trial<\/h1>[^]*per-view[^]*Run 1, from/);
  });

  // This stops the server, so it comes last.
  test('the SQL that is shown runs as it is, and counts the same units and events', async () => {
    const { stdout: sql } = await trial.project.cli('results', 'trial', '--sql');
    const {
      metrics: [bought],
    } = await trial.read();
    await server.stop();
    const rows = await inWarehouse(server, (warehouse) => warehouse.read<Record<string, number>>(sql));
    const total = (of: (row: Record<string, number>) => number) =>
      rows.reduce((sum, row) => sum + of(row), 0);
    expect(total(({ units }) => Number(units ?? 0))).toBe(1200);
    expect(total(({ quantile }) => Number(quantile !== null))).toBe(3 * 4);
    expect(bought.comparisons[0].units).toBe(
      total(({ cell, units }) => Number(cell) % 2 && Number(units ?? 0)),
    );
  });
});
