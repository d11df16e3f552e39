import { setTimeout as sleep } from 'node:timers/promises';
import { liftgate } from '../support/cli.js';
import { servedConfig, unitIds, variantsUnder } from '../support/experiments.js';
import { startServer, type TestServer } from '../support/server.js';
import { daysAgo, shoppers } from '../support/shoppers.js';
import { arm, exposure, metrics, purchase, Trial } from '../support/trial.js';

let server: TestServer;
beforeAll(async () => void (server = await startServer({ variables: { LIFTGATE_REFRESH_SECONDS: '0.05' } })));
afterAll(() => server.remove());

const bought = metrics.slice(0, 1);
const soon = (ms: number) => new Date(Date.now() + ms).toISOString();
const stored = (trial: Trial) => server.ok('GET', trial.path);
const audit = (trial: Trial) => server.ok('GET', `/audit?project=${trial.project.key}`);

async function until(read, holds) {
  for (;;) {
    const value = await read();
    if (holds(value)) return value;
    await sleep(25);
  }
}

/** Waits until the background has dealt with so many units, without asking for the result. */
async function brief(trial: Trial, units: number) {
  const list = () => server.ok('GET', `${trial.project.environment}/results`);
  return (await until(list, ([{ latest, refreshing }]) => !refreshing && latest?.units === units))[0].latest;
}

describe('the planner', () => {
  let trial: Trial;
  const plan = (inquiry) => server.ok('POST', `${trial.project.environment}/planner`, inquiry);
  beforeAll(async () => {
    trial = await Trial.create(server, { status: 'draft', goals: ['bought'], varianceReduction: false }, [
      ...metrics,
      { ...bought[0], key: 'windowed', window: '2d' },
      { key: 'basket', kind: 'mean', event: 'purchase', value: 'properties.amount' },
      { key: 'median', kind: 'quantile', event: 'purchase', value: 'properties.amount', percentile: 50 },
    ]);
    await trial.send([
      ...shoppers(),
      { type: 'track', event: 'visit', userId: 'developer', timestamp: daysAgo(25) },
    ]);
  });

  test('counts a returning unit once, and fills the plan of a draft', async () => {
    // 20% against 30% needs 314 a variant. 200 regulars and 100 newcomers a day get there on day 5, not day 3.
    const { stdout } = await trial.project.cli('plan', 'trial', '--effect', '50%', '--save');
    expect(stdout).toContain('from 20.00% to 30.00%, takes 628 units and about 5 days');
    expect((await stored(trial)).plan).toEqual({ units: 628 });
  });

  test('allows for traffic, windows and variance reduction', async () => {
    const inquiry = { experiment: 'trial', effect: 50 };
    expect(await plan({ ...inquiry, traffic: 50 })).toMatchObject({ units: 628, days: 11 });
    expect(await plan({ ...inquiry, metric: 'windowed' })).toMatchObject({ units: 628, days: 7 });
    expect((await plan({ ...inquiry, varianceReduction: true })).units).toBeLessThan(500);
  });

  test('projects traffic past its history, which a stray early event does not lengthen', async () => {
    // 20% against 24% needs 1,797 a variant, which the same traffic would bring by day 34.
    const { units, days, notes } = await plan({ experiment: 'trial', effect: 20 });
    expect([units, Math.abs(days - 34) < 8]).toEqual([2 * 1797, true]);
    expect(notes).toContain('Traffic is projected from 14 days of events.');
  });

  test('measures any kind of metric over the days that the experiment would take', async () => {
    // In 3 days, 40 regulars order thrice and 60 newcomers once. Each day's amounts are 10 to 29, equally often.
    const baseline = async (metric: string) => (await plan({ metric, days: 3 })).baseline;
    expect(await baseline('orders')).toMatchObject({
      mean: expect.closeTo(180 / 500),
      measured: { units: 500 },
    });
    expect((await baseline('basket')).mean).toBeCloseTo(19.5);
    expect((await baseline('median')).mean).toBeCloseTo(19.5);
  });

  test('says what to do when events cannot tell, and needs no server for typed numbers', async () => {
    const refusal = async (inquiry) =>
      (await server.api('POST', `${trial.project.environment}/planner`, inquiry)).body.detail;
    expect(await refusal({ metric: 'bought', effect: 5, trigger: 'purchase' })).toContain('Give a rate');
    expect(await refusal({ metric: 'bought', effect: 5, trigger: 'vist' })).toContain('No event "vist"');
    const typed = await liftgate([
      'plan',
      '--rate',
      '10',
      '--effect',
      '10',
      '--daily-units',
      '2000',
      '--json',
    ]);
    expect(JSON.parse(typed.stdout)).toMatchObject({ units: 2 * 15_755, days: 16 });
  });
});

describe('the final look', () => {
  const exposed = (prefix: string, days: number) =>
    ['a', 'b'].flatMap((variant) =>
      unitIds(50).flatMap((id, at) => [
        exposure(prefix + variant + id, variant, daysAgo(days)),
        ...(at < 10 ? [purchase(prefix + variant + id, 1, daysAgo(days))] : []),
      ]),
    );

  test('is taken in the background once the planned units have finished their windows', async () => {
    const trial = await Trial.create(server, { plan: { units: 200 } }, [{ ...bought[0], window: '7d' }]);
    await trial.send([...exposed('old', 10), ...exposed('new', 0.1)]);
    await brief(trial, 200);
    expect(await trial.read()).toMatchObject({
      finalLook: { state: 'pending' },
      progress: { units: 200, finishedUnits: 100, fraction: 0.5, daysLeft: 7 },
    });

    await trial.send(exposed('late', 9));
    expect((await brief(trial, 300)).variants[1].recommendation).toBe('no_difference');
    expect((await audit(trial))[0]).toMatchObject({ action: 'final-look.taken', actor: 'Liftgate' });
  });

  test('is as many days away as the last seven full days suggest', async () => {
    const trial = await Trial.create(server, { plan: { units: 1000 } }, bought);
    await trial.send([...exposed('old', 20), ...exposed('recent', 3), ...exposed('today', 0)]);
    // 700 units to go, at 100 in seven days.
    expect((await trial.read()).progress.daysLeft).toBe(49);
  });

  test('waits for imported events, shows a metric added later, and yields to a breached guardrail', async () => {
    const trial = await Trial.create(server, { plan: { units: 1000 }, goals: ['bought'] }, [
      ...bought,
      { key: 'crashed', kind: 'conversion', event: 'crash', direction: 'decrease' },
    ]);
    await trial.send([...arm('a', 500), ...arm('b', 500)]);
    expect((await trial.read()).finalLook.state).toBe('pending');
    await trial.send([...arm('a', 50, 50), ...arm('b', 150, 150)]);
    expect((await trial.read()).variants[1].recommendation).toBe('ship');

    await trial.edit({ guardrails: ['crashed'] });
    expect(await trial.read()).toMatchObject({
      regime: { mode: 'hybrid_final' },
      metrics: [{}, { key: 'crashed' }],
    });
    await trial.send(unitIds(100).map((_, at) => ({ type: 'track', event: 'crash', userId: `b${at}` })));
    expect((await trial.read()).variants[1].recommendation).toBe('roll_back');
  });
});

test('a breached guardrail pauses the experiment, and after a resume only new harm does', async () => {
  const guarded = { goals: [], guardrails: [{ metric: 'bought', margin: 5 }] };
  const trial = await Trial.create(server, guarded, bought);
  const units = (prefix: string, buyers: number) => [
    ...arm('a', 300, 150, `${prefix}a`),
    ...arm('b', 300, buyers, `${prefix}b`),
  ];
  await trial.send(units('first', 30));
  expect((await brief(trial, 600)).variants[1].recommendation).toBe('roll_back');
  expect((await stored(trial)).status).toBe('running');

  await trial.edit({ pauseOnHarm: true });
  const paused = await until(
    () => stored(trial),
    ({ status }) => status === 'paused',
  );
  const { reason } = paused.runs[0].harms[0];
  expect(reason).toMatch(/^b lowers bought by 80\.0%/);
  expect((await audit(trial))[0]).toMatchObject({
    action: 'experiment.paused',
    actor: 'Liftgate',
    after: { reason },
  });
  expect((await trial.project.cli('results', 'trial')).stdout).toContain(reason);

  await trial.edit({ status: 'running' });
  await trial.send(units('mended', 150));
  expect((await brief(trial, 1200)).variants[1].recommendation).toBe('roll_back');
  expect((await stored(trial)).status).toBe('running');

  await trial.send(units('broken', 0));
  const again = await until(
    () => stored(trial),
    ({ status }) => status === 'paused',
  );
  expect(again.runs[0].harms[1].reason).toContain('after the last resume');
});

async function applying(fields: () => object) {
  const trial = await Trial.create(server, { status: 'draft' }, bought);
  const entry = {
    key: 'trial',
    status: 'running',
    variants: [{ key: 'a' }, { key: 'b' }],
    goals: ['bought'],
    ...fields(),
  };
  const apply = (changes = {}, query = '') =>
    server.ok('POST', `${trial.project.environment}/apply${query}`, {
      experiments: [{ ...entry, ...changes }],
    });
  await apply({}, '?force=true');
  return { trial, apply };
}

test('a bandit moves new units to the leader in a new period, which apply leaves alone', async () => {
  const { trial, apply } = await applying(() => ({ bandit: { hours: 1e-6 } }));
  const first = { run: 1, allocation: 1 };
  await trial.send([...arm('a', 300, 30, 'a', first), ...arm('b', 300, 120, 'b', first)]);
  const { runs } = await until(
    () => stored(trial),
    ({ runs }) => runs[0].allocations.length > 1,
  );
  // b is all but sure to be the best, so a keeps only the floor: a fifth of an even share.
  expect(runs[0].allocations.map(({ weights }) => weights)).toEqual([
    [1, 1],
    [10, 90],
  ]);

  const decide = async (userId: string) =>
    (
      await server.request('POST', '/v1/decide/trial', trial.project.serverKey, {
        context: { userId },
        log: false,
      })
    ).body.variant;
  const fresh = await Promise.all(unitIds(100).map(decide));
  expect(fresh.filter((variant) => variant === 'b').length).toBeGreaterThan(75);
  expect(await Promise.all(['a0', 'a1', 'a2', 'a3'].map(decide))).toEqual(['a', 'a', 'a', 'a']);

  expect((await apply()).changes).toMatchObject([{ action: 'unchanged' }]);
  await trial.send([...arm('a', 100, 10, 'later-a'), ...arm('b', 900, 360, 'later-b')]);
  await brief(trial, 1600);
  expect(await trial.read()).toMatchObject({
    health: { ok: true },
    metrics: [{ comparisons: [{ controlMean: expect.closeTo(0.1), mean: expect.closeTo(0.4) }] }],
  });
  expect((await stored(trial)).runs).toEqual(runs);
});

describe('a ramp', () => {
  const reaches = (trial: Trial, percent: number) =>
    until(
      () => stored(trial),
      ({ traffic }) => traffic === percent,
    );

  test('opens traffic, which a file undoes only by changing it', async () => {
    const { trial, apply } = await applying(() => ({
      traffic: 5,
      ramp: [
        { at: soon(1000), traffic: 20 },
        { at: soon(1100), traffic: 50 },
      ],
    }));
    await reaches(trial, 50);
    // A change through the API returns once all before it are served.
    await trial.edit({});
    const served = variantsUnder(await servedConfig(server, trial.project), 'trial', unitIds(10_000));
    expect(served.filter(Boolean).length / 10_000).toBeCloseTo(0.5, 1);

    expect((await apply()).changes).toMatchObject([{ action: 'unchanged' }]);
    expect((await apply({ name: 'Renamed' })).changes).toMatchObject([{ fields: ['name'] }]);
    await apply({ traffic: 20 });
    expect((await stored(trial)).traffic).toBe(20);
  });

  test('says why a step could not be taken', async () => {
    const trial = await Trial.create(server, { traffic: 5, layer: 'cart' }, []);
    const rival = {
      key: 'rival',
      status: 'running',
      layer: 'cart',
      traffic: 90,
      variants: [{ key: 'a' }, { key: 'b' }],
    };
    await server.ok('POST', `${trial.project.environment}/experiments`, rival);
    await trial.edit({ ramp: [{ at: soon(500), traffic: 50 }] });
    expect(
      await until(
        () => stored(trial),
        ({ runs }) => runs[0].ramped,
      ),
    ).toMatchObject({
      traffic: 5,
      runs: [{ ramped: [{ to: 5, refusal: expect.stringContaining('cart') }] }],
    });
  });

  test('survives a restart of the server, but not a pause or traffic set by a person', async () => {
    const trials = await Promise.all([0, 1, 2].map(() => Trial.create(server, { traffic: 5 }, [])));
    const [kept, paused, overridden] = trials;
    const ramp = [
      { at: soon(1500), traffic: 20 },
      { at: soon(1510), traffic: 50 },
    ];
    for (const trial of trials) await trial.edit({ ramp });
    await paused.edit({ status: 'paused' });
    expect((await overridden.edit({ traffic: 1 })).ramp).toEqual([]);
    await server.stop('SIGKILL');
    await sleep(Date.parse(ramp[1].at) - Date.now());
    await server.start();

    await reaches(kept, 50);
    expect((await audit(kept))[0]).toMatchObject({ action: 'experiment.ramped', after: { traffic: 50 } });
    expect((await stored(paused)).status).toBe('paused');
    await paused.edit({ status: 'running' });
    await kept.edit({ ramp: [{ at: soon(500), traffic: 60 }] });
    await reaches(kept, 60);
    expect([(await stored(paused)).traffic, (await stored(overridden)).traffic]).toEqual([5, 1]);
  });

  test.each([
    ['ramp.0.at', { ramp: [{ at: daysAgo(1), traffic: 9 }] }],
    ['ramp.1.at', { ramp: [2e6, 1e6].map((ms) => ({ at: soon(ms), traffic: 9 })) }],
    ['bandit', { bandit: {} }],
    ['bandit.floor', { bandit: { floor: 50 } }],
  ])('a fault is refused at %s', async (path, fields) => {
    const body = { key: 'faulty', variants: [{ key: 'a' }, { key: 'b' }], ...fields };
    const reply = await server.api('POST', '/projects/default/environments/production/experiments', body);
    expect(reply.body.faults).toContainEqual(expect.objectContaining({ path }));
  });
});

test('shipping warns of another recommendation, and freezes all that is shown of the run', async () => {
  const trial = await Trial.create(server);
  const other = { key: 'other', status: 'running', variants: [{ key: 'a' }, { key: 'b' }] };
  await server.ok('POST', `${trial.project.environment}/experiments`, other);
  await trial.send([...arm('a', 300, 30), ...arm('b', 300, 120)]);
  const refused = await trial.project.cli('ship', 'trial', 'a');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('recommend b, not a') });
  expect((await stored(trial)).status).toBe('running');

  const frozen = await server.ok('POST', `${trial.path}/ship`, {
    variant: 'b',
    conclusion: 'Urgency works.',
  });
  expect(frozen).toMatchObject({
    shipped: { variant: 'b', conclusion: 'Urgency works.', warning: null },
    variants: [{ units: 300 }, { units: 300, recommendation: 'ship' }],
  });
  expect(await stored(trial)).toMatchObject({ status: 'stopped', chosen: 'b' });
  const routes = ['timeline?', 'breakdown?by=plan&', 'days?', 'interactions?'];
  const closerLooks = () => Promise.all(routes.map((route) => trial.read(`${route}run=1`)));
  const looks = await closerLooks();

  const { startedAt } = frozen.run;
  await trial.send([
    exposure('a299', 'b', startedAt),
    exposure('late', 'a', startedAt),
    purchase('late', 99, startedAt),
    exposure('a1', 'b', startedAt, { experiment_id: 'other' }),
  ]);
  await server.ok('PUT', `${trial.project.path}/metrics/bought`, { ...bought[0], event: 'refund' });
  await trial.edit({ goals: ['orders'], public: true, varianceReduction: false });
  expect((await server.api('POST', `${trial.path}/ship`, { variant: 'a' })).body.code).toBe(
    'already-shipped',
  );
  await server.ok('POST', `${trial.path}/restart`, {});
  expect(await trial.read('results?run=1')).toEqual(frozen);
  expect(await closerLooks()).toEqual(looks);
  expect((await trial.read()).shipped).toBeNull();
});
