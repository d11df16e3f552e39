import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '../../sdk/src/index.js';
import { startServer, type TestServer } from '../support/server.js';
import { arm, exposure, purchase, Trial } from '../support/trial.js';

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.remove());

const ago = (seconds: number) => new Date(Date.now() - seconds * 1000).toISOString();
const weighted = (weights: Record<string, number>) =>
  Object.entries(weights).map(([key, weight]) => ({ key, weight }));

test("the SDK's exposures and events reach `liftgate results`", async () => {
  const trial = await Trial.create(server, { traffic: 50, salt: 'trial' });
  const client = await createClient({ url: server.url, key: trial.project.serverKey });
  const spent = { a: [], b: [] };
  for (let userId = 0; userId < 1000; userId++) {
    const { variant, reason } = client.decide('trial', { userId }, null);
    client.decide('trial', { userId }, null);
    const amount = userId % (variant === 'b' ? 2 : 10) === 0 ? userId + 1 : 0;
    if (amount > 0) client.track('purchase', { userId }, { amount });
    if (reason === 'SPLIT') spent[variant].push(amount);
  }
  await client.close();

  const result = JSON.parse((await trial.project.cli('results', 'trial', '--json')).stdout);
  const means = (valueOf) => {
    const [controlMean, mean] = [spent.a, spent.b].map((amounts) =>
      expect.closeTo(amounts.reduce((sum, amount) => sum + valueOf(amount), 0) / amounts.length, 9),
    );
    return { comparisons: [{ controlMean, mean, verdict: 'better' }] };
  };
  expect(result).toMatchObject({
    health: { ok: true, warnings: [] },
    variants: [{ units: spent.a.length }, { units: spent.b.length }],
    metrics: [means(Math.sign), means(Math.sign), means(Number)],
  });
  expect((await trial.project.cli('results', 'trial')).stdout).toContain(result.summary);
});

describe('who counts', () => {
  test('X3: an empty variant is a mismatch, unless its weight is 0', async () => {
    const traffic = [...arm('a', 1000), ...arm('b', 1000)];
    const equal = await Trial.create(server, { variants: weighted({ a: 1, b: 1, c: 1 }) });
    await equal.send(traffic);
    const broken = await equal.read();
    expect(broken.health.sampleRatio.ok).toBe(false);
    expect(broken.variants[2]).toMatchObject({ key: 'c', units: 0, recommendation: 'unhealthy' });

    const closed = await Trial.create(server, { variants: weighted({ a: 50, b: 50, c: 0 }) });
    await closed.send([...traffic, exposure('stray', 'c')]);
    expect((await closed.read()).health).toMatchObject({
      ok: true,
      unknownVariants: [{ key: 'c', units: 1 }],
    });
  });

  test('X4: lift is against the control wherever it stands, and unknown variants are listed', async () => {
    const trial = await Trial.create(server, { variants: [{ key: 'new' }, { key: 'old' }], control: 'old' });
    const hostile = `v2'); DROP TABLE events; -- $1`;
    await trial.send([...arm('new', 10, 6), ...arm('old', 10, 4), ...arm('New', 3, 3), ...arm(hostile, 2)]);
    await trial.send(arm('New', 3));
    const { health, metrics } = await trial.read();
    expect(metrics[0].comparisons).toMatchObject([
      { variant: 'new', controlMean: 0.4, mean: 0.6, lift: { estimate: expect.closeTo(0.5) } },
    ]);
    expect(health.unknownVariants).toEqual([
      { key: 'New', units: 3 },
      { key: hostile, units: 2 },
    ]);
  });

  test('X5: a unit seen in two variants is in neither, and many of them are unhealthy', async () => {
    const trial = await Trial.create(server);
    await trial.send([
      ...arm('a', 100),
      ...arm('b', 100),
      exposure('u1', 'a'),
      exposure('u1', 'b'),
      purchase('u1', 50),
    ]);
    expect(await trial.figures()).toMatchObject({ units: [100, 100], revenue: [0, 0] });
    expect((await trial.read()).health).toMatchObject({
      ok: true,
      crossovers: 1,
      warnings: ['1 unit excluded: seen in two variants.'],
    });
    await trial.send(arm('b', 10, 0, 'a'));
    expect((await trial.read()).health).toMatchObject({ ok: false, crossovers: 11 });
  });

  test('A1: 42 and "42" are one unit, and a decision counts at once', async () => {
    const trial = await Trial.create(server, { variants: weighted({ a: 1, b: 0 }) });
    for (const userId of [42, '42', 'zoë-東京🙂']) {
      await server.request('POST', '/v1/decide/trial', trial.project.serverKey, { context: { userId } });
    }
    await trial.send([purchase(42, 1), purchase('42', 2), purchase('zoë-東京🙂', 5)]);
    expect(await trial.figures()).toMatchObject({ units: [2, 0], revenue: [4, null] });
  });

  test('A8: each set of weights is checked and analysed apart', async () => {
    const trial = await Trial.create(server, { traffic: 20, variants: weighted({ a: 90, b: 10 }) });
    await trial.send([...arm('a', 900, 90, 'early-a'), ...arm('b', 100, 10, 'early-b')]);
    await trial.edit({ traffic: 60, variants: weighted({ a: 50, b: 50 }) });
    await trial.edit({ traffic: 80, variants: weighted({ a: 1, b: 1 }) });
    const named = (allocation: number) => ({ run: 1, allocation });
    await trial.send([
      ...arm('a', 900, 90, 'late-a', named(1)),
      ...arm('b', 100, 10, 'late-b', named(1)),
      ...arm('a', 999, 500, 'added-a', named(2)),
      ...arm('b', 999, 500, 'added-b'),
      ...arm('a', 1, 0, 'last-a', named(3)),
      ...arm('b', 1, 0, 'last-b', named(3)),
    ]);
    const { health, metrics } = await trial.read();
    expect(health.ok).toBe(true);
    // Pooled, the variants would convert 24% and 43%.
    expect(metrics[0].comparisons[0]).toMatchObject({
      controlMean: expect.closeTo(0.3, 9),
      mean: expect.closeTo(0.3, 9),
      verdict: 'flat',
      periodsDropped: 0,
    });
  });

  test("a client key's exposures count only for a public experiment", async () => {
    const trial = await Trial.create(server);
    await trial.send(arm('a', 3), trial.project.clientKey);
    expect((await trial.figures()).units).toEqual([0, 0]);
    expect((await trial.read('arrivals')).exposures[0]).toMatchObject({ key: 'a', count: 3, untrusted: 3 });
    await trial.edit({ public: true });
    expect((await trial.figures()).units).toEqual([3, 0]);
  });

  test("another unit is a property or else a trait, and an exposure's unit_id wins", async () => {
    const trial = await Trial.create(server, { unit: 'accountId' });
    const traits = (accountId: unknown) => ({ context: { traits: { accountId } } });
    await trial.send([
      exposure('u1', 'a', undefined, { accountId: 7 }),
      { ...exposure('u2', 'a'), ...traits('7') },
      exposure('u3', 'b', undefined, { accountId: 7, unit_id: 'acme' }),
      exposure('no-account', 'b'),
      { ...purchase('u4', 1), ...traits(7) },
      { ...purchase('u5', 0), properties: { amount: 20, accountId: 'acme' }, ...traits(7) },
      purchase('acme', 300),
    ]);
    expect(await trial.figures()).toMatchObject({ units: [1, 1], revenue: [1, 20] });
  });

  test('the unit anonymousId is that id of an event', async () => {
    const trial = await Trial.create(server, { unit: 'anonymousId' });
    await trial.send([
      { ...exposure(undefined, 'a'), anonymousId: 'device' },
      { ...purchase('u1', 3), anonymousId: 'device' },
      purchase('device', 50),
    ]);
    expect(await trial.figures()).toMatchObject({ units: [1, 0], revenue: [3, null] });
  });
});

describe('what counts', () => {
  test('events count from the first exposure on, inclusive, and a unit without any is 0', async () => {
    const trial = await Trial.create(server);
    const [before, first, between, second] = [ago(4000), ago(3000), ago(2000), ago(1000)];
    await trial.send([exposure('u1', 'a', second), exposure('u1', 'a', first), exposure('u2', 'a', first)]);
    await trial.send([purchase('u1', 5, before), purchase('u1', 7, first), purchase('u1', 9, between)]);
    await trial.send([purchase('never-exposed', 100)]);
    expect(await trial.figures()).toEqual({
      units: [2, 0],
      bought: [0.5, null],
      orders: [1, null],
      revenue: [8, null],
    });
  });

  test('X6: a control at 0, a lone unit and negative means each get an honest answer', async () => {
    const rare = await Trial.create(server);
    await rare.send([...arm('a', 200), ...arm('b', 200, 3)]);
    expect((await rare.read()).metrics[0].comparisons[0]).toMatchObject({
      difference: { estimate: 0.015 },
      lift: null,
    });

    const lone = await Trial.create(server);
    await lone.send([...arm('a', 5, 2), ...arm('b', 1, 1)]);
    expect((await lone.read()).metrics[0].comparisons[0]).toMatchObject({
      status: 'too_few',
      explanation: expect.stringContaining('Not enough data'),
    });

    const losses = await Trial.create(server);
    const profit = (variant: string, mean: number) =>
      Array.from({ length: 200 }, (_, index) => purchase(variant + index, mean + (index % 2 ? 1 : -1)));
    await losses.send([...arm('a', 200), ...arm('b', 200), ...profit('a', -8), ...profit('b', -6)]);
    const [bought, , revenue] = (await losses.read()).metrics;
    expect(bought.comparisons[0].verdict).toBe('no_verdict');
    expect(revenue.comparisons[0]).toMatchObject({ lift: { estimate: 0.25 }, verdict: 'better' });
  });

  test('a value that is no usable number adds nothing and is reported', async () => {
    const trial = await Trial.create(server);
    const unusable = [
      'NaN',
      'Infinity',
      '-inf',
      '1e999',
      1.7e308,
      1.7e308,
      '12,50',
      '',
      true,
      null,
      undefined,
      [1],
      {},
    ];
    await trial.send([
      exposure('u1', 'a'),
      ...[2, '3.5', '-1e0', ...unusable].map((amount) => purchase('u1', amount)),
    ]);
    expect(await trial.figures()).toMatchObject({ orders: [16, null], revenue: [4.5, null] });
    const { skippedValues, health } = await trial.read();
    expect(skippedValues).toEqual([{ metric: 'revenue', events: 13 }]);
    expect(health.warnings).toEqual([expect.stringContaining('revenue: 13 events added nothing')]);
  });

  test('quotes and slashes in an event or a property name are ordinary characters', async () => {
    const [event, name] = [`it's "paid" $1`, `a/b~0 "*'`];
    const trial = await Trial.create(server, {}, [
      { key: 'odd', kind: 'sum', event, value: `properties.cart.${name}` },
    ]);
    await trial.send([
      exposure('u1', 'a'),
      { type: 'track', event, userId: 'u1', properties: { cart: { [name]: 6 } } },
    ]);
    expect((await trial.figures()).odd).toEqual([6, null]);
  });

  test('an interval is as wide at a mean of 1e8 as at a mean of 0', async () => {
    const differenceAt = async (mean: number) => {
      const trial = await Trial.create(server);
      const spend = (variant: string, shift: number) =>
        Array.from({ length: 500 }, (_, index) => purchase(variant + index, mean + shift + (index % 7) / 10));
      await trial.send([...arm('a', 500), ...arm('b', 500), ...spend('a', 0), ...spend('b', 0.01)]);
      return (await trial.read()).metrics[2].comparisons[0].difference;
    };
    const { lower, upper } = await differenceAt(0);
    expect(await differenceAt(1e8)).toEqual({
      estimate: expect.closeTo(0.01, 6),
      lower: expect.closeTo(lower, 6),
      upper: expect.closeTo(upper, 6),
    });
  });

  test('I3: a purchase sent three times, across a restart, is revenue once and in its own project', async () => {
    const [trial, other] = [await Trial.create(server), await Trial.create(server)];
    const order = { ...purchase('u1', 30), messageId: 'm-1' };
    await trial.send([exposure('u1', 'a'), order, order]);
    expect((await trial.figures()).revenue).toEqual([30, null]);
    await server.stop();
    await server.start();
    await trial.send([order], undefined, { sentAt: ago(0) });
    await other.send([exposure('u1', 'a'), order, { ...order, messageId: 'm-2' }]);
    expect((await trial.figures()).revenue).toEqual([30, null]);
    expect((await other.figures()).revenue).toEqual([60, null]);
  });

  test('I4: a click still follows an exposure that stalled in transit', async () => {
    const trial = await Trial.create(server, { public: true });
    const [exposed, clicked] = [ago(20), ago(17)];
    const { clientKey } = trial.project;
    await trial.send([{ ...purchase('u1', 1), originalTimestamp: clicked }], clientKey, { sentAt: ago(0) });
    await trial.send([{ ...exposure('u1', 'a'), originalTimestamp: exposed }], clientKey, {
      sentAt: exposed,
    });
    expect((await trial.figures()).bought).toEqual([1, null]);
  });
});

describe('the life cycle', () => {
  const moreTraffic = (prefix: string) => [...arm('b', 50, 50, prefix, { run: 1 }), ...arm('b', 5, 5, 'a')];

  test('traffic after a stop changes nothing, and nobody is told to keep it running', async () => {
    const trial = await Trial.create(server);
    await trial.send([...arm('a', 200, 40), ...arm('b', 200, 42)]);
    await trial.edit({ status: 'stopped', chosen: 'b' });
    const stopped = await trial.read();
    await trial.send(moreTraffic('after'));
    expect({ ...(await trial.read()), asOf: null }).toEqual({ ...stopped, asOf: null });
    expect(stopped.variants[1].units).toBe(200);
    expect(stopped.summary).not.toMatch(/keep/i);
  });

  test('traffic during a pause never counts, and the result says that there was one', async () => {
    const trial = await Trial.create(server);
    await trial.send([...arm('a', 10, 1), ...arm('b', 10, 2)]);
    await trial.edit({ status: 'paused' });
    await trial.send(moreTraffic('paused'));
    expect(await trial.figures()).toMatchObject({ units: [10, 10], bought: [0.1, 0.2] });
    expect((await trial.project.cli('results', 'trial')).stdout).toContain('Warning: This run is paused.');
    await sleep(2);
    await trial.edit({ status: 'running' });
    await trial.send([purchase('a9', 1)]);
    expect(await trial.figures()).toMatchObject({ units: [10, 10], bought: [0.2, 0.2] });
    const { run, health } = await trial.read();
    expect(run.pauses).toHaveLength(1);
    expect(health.warnings).toEqual([expect.stringContaining('1 pause')]);
    expect((await trial.project.cli('results', 'trial')).stdout).toContain('Warning: This run had 1 pause.');
  });

  test('a restart is analysed apart, and an exposure without a run is placed by its time', async () => {
    const trial = await Trial.create(server);
    await trial.send([exposure('u1', 'a'), purchase('u1', 5)]);
    await server.ok('POST', `${trial.path}/restart`, {});
    await trial.send([exposure('u1', 'b'), purchase('u1', 7), exposure('old', 'b', ago(3600))]);
    await trial.send([exposure('stale', 'a', undefined, { run: 1 })]);
    expect(await trial.figures('results?run=1')).toMatchObject({ units: [1, 1], revenue: [5, 0] });
    expect(await trial.figures()).toMatchObject({ units: [0, 1], revenue: [null, 7] });
    const missing = await server.api('GET', `${trial.path}/results?run=3`);
    expect(missing).toMatchObject({ status: 404, body: { detail: expect.stringContaining('1, 2') } });
  });

  test('a run with no goals and no traffic has a result', async () => {
    const trial = await Trial.create(server, { traffic: 0 }, []);
    expect(await trial.read()).toMatchObject({
      health: { ok: true },
      metrics: [],
      regime: { mode: 'sequential' },
    });
    expect((await trial.read('timeline')).points).toEqual([]);
    expect((await trial.read('arrivals')).goals).toEqual([]);
  });

  test('a draft has no result, but shows what arrives', async () => {
    const trial = await Trial.create(server, { status: 'draft' });
    const at = ago(60);
    await trial.send([exposure('u1', 'b', at), exposure('u2', 'B', at), purchase('u3', 'free', at)]);
    await trial.send([{ ...purchase(undefined, 1, ago(120)), anonymousId: 'device' }]);
    expect((await server.api('GET', `${trial.path}/results`)).body.code).toBe('not-started');
    expect(await trial.read('arrivals')).toMatchObject({
      exposures: [
        { key: 'a', count: 0, lastSeenAt: null, known: true },
        { key: 'b', count: 1, lastSeenAt: at, known: true },
        { key: 'B', count: 1, known: false },
      ],
      goals: [
        { key: 'bought', count: 2, lastSeenAt: at, withoutUnit: 1, withoutValue: 0 },
        { key: 'orders', count: 2 },
        { key: 'revenue', count: 2, withoutValue: 1 },
      ],
    });
  });
});

describe('the timeline', () => {
  test("days follow the project's time zone, through a day with no midnight", async () => {
    const trial = await Trial.create(server);
    await server.ok('PATCH', trial.project.path, { timeZone: 'America/Santiago' });
    const year = (rest: string) => `2024-${rest}Z`;
    await trial.send([
      exposure('u1', 'a', year('09-08T03:59:59')),
      exposure('u2', 'b', year('09-08T04:00:00')),
    ]);
    const { step, points } = await trial.read('timeline');
    expect(step).toBe('day');
    expect(points.length).toBeLessThanOrEqual(120);
    expect(points[0].start).toBe(year('09-07T04:00:00.000'));
    const clock = new Intl.DateTimeFormat('en-GB', { timeZone: 'America/Santiago', timeStyle: 'short' });
    for (const { start } of points) expect(['00:00', '01:00']).toContain(clock.format(new Date(start)));
  });

  test('each hour shows what the result was then, and the last is the result now', async () => {
    const trial = await Trial.create(server);
    const hour = Math.floor(Date.now() / 3_600_000) - 3;
    const during = (offset: number) => new Date((hour + offset) * 3_600_000).toISOString();
    const comparisons = [];
    for (const offset of [0, 1, 2]) {
      const units = Array.from({ length: 240 * (offset + 1) }, (_, index) => index);
      await trial.send([
        ...units.map((unit) => exposure(unit, unit % 2 ? 'b' : 'a', during(offset))),
        ...units
          .filter((unit) => unit % 5 > offset)
          .map((unit) => purchase(unit, unit % 11 || 'free', during(offset))),
      ]);
      comparisons.push(
        (await trial.read()).metrics.map((metric: { comparisons: unknown[] }) => metric.comparisons[0]),
      );
    }
    for (const [position, metric] of ['bought', 'orders', 'revenue'].entries()) {
      const { step, points } = await trial.read(`timeline?metric=${metric}`);
      expect(step).toBe('hour');
      for (const [index, then] of [...comparisons, comparisons[2]].entries()) {
        const { lift, units } = then[position];
        expect(points[index]).toMatchObject({
          start: during(index),
          variants: [{ units }, { units }],
          comparisons: [
            {
              status: 'ok',
              lift: { lower: expect.closeTo(lift.lower, 9), upper: expect.closeTo(lift.upper, 9) },
            },
          ],
        });
      }
    }
    expect((await server.api('GET', `${trial.path}/timeline?metric=other`)).body.code).toBe(
      'metric-not-found',
    );
  });
});

test('totals alone give a report, or a problem that names the field', async () => {
  const ask = (conversions) =>
    server.api('POST', '/statistics/summary', {
      variants: [
        { key: 'old', units: 80, conversions: 48 },
        { key: 'new', units: 70, conversions },
      ],
    });
  // Newcombe (1998) gives 0.0528 to 0.3382 for these counts.
  expect((await ask(56)).body.metrics[0].comparisons[0].difference).toMatchObject({
    lower: expect.closeTo(0.0528, 4),
    upper: expect.closeTo(0.3382, 4),
  });
  const { status, body } = await ask(71);
  expect([status, JSON.stringify(body)]).toEqual([400, expect.stringContaining('variants.1.conversions')]);
});
