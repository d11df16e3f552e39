import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type TestServer } from '../support/server.js';
import { arm, metrics, Trial } from '../support/trial.js';

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.remove());

const planned = (plan: object) => Trial.create(server, { plan }, metrics.slice(0, 1));
const half = (prefix: string, buyers = 50) => [
  ...arm('a', 250, 50, `${prefix}a`),
  ...arm('b', 250, buyers, `${prefix}b`),
];

test('the final look is taken once at the planned size, and stays the verdict', async () => {
  const trial = await planned({ units: 1000 });
  await trial.send(half('first'));
  expect(await trial.read()).toMatchObject({
    regime: { mode: 'hybrid_running' },
    progress: { units: 500, fraction: 0.5 },
    finalLook: { state: 'pending' },
    variants: [{}, { recommendation: 'keep_running' }],
  });

  await trial.send(half('second'));
  const looks = await Promise.all(Array.from({ length: 6 }, () => trial.read()));
  const { finalLook, metrics } = looks[0];
  const verdict = {
    regime: { mode: 'hybrid_final' },
    finalLook: { state: 'taken', at: finalLook.at },
    variants: [{ units: 500 }, { units: 500, recommendation: 'no_difference' }],
    metrics,
  };
  for (const look of looks) expect(look).toMatchObject({ ...verdict, later: null });

  await trial.send(half('third', 250));
  await trial.edit({ plan: { units: 5000 } });
  await server.stop('SIGKILL');
  await server.start();
  expect(await trial.read()).toMatchObject({
    ...verdict,
    later: { regime: { mode: 'hybrid_running' }, variants: [{ units: 750 }, { units: 750 }] },
  });
  expect((await trial.project.cli('results', 'trial')).stdout).toContain('newer data, 1,500 units');
});

test('a gap that is too small while it runs can win at the final look', async () => {
  // 20% against 28% of 500 each: z = 2.96, over the final look's 2.05 and under the running 3.57.
  const traffic = [...half('first', 70), ...half('second', 70)];
  const [reached, short] = [await planned({ units: 1000 }), await planned({ units: 1001 })];
  await Promise.all([reached.send(traffic), short.send(traffic)]);
  expect((await reached.read()).variants[1].recommendation).toBe('ship');
  expect((await short.read()).variants[1].recommendation).toBe('keep_running');
});

test('a mismatch at a later look overrules the final one', async () => {
  const trial = await planned({ units: 500 });
  await trial.send(half('first', 200));
  expect((await trial.read()).variants[1].recommendation).toBe('ship');
  await trial.send(arm('b', 500));
  expect(await trial.read()).toMatchObject({
    finalLook: { state: 'taken' },
    variants: [{}, { recommendation: 'unhealthy' }],
  });
});

test('the planned date brings the final look, unless the run stopped before it', async () => {
  const date = new Date(Date.now() + 3000);
  const [kept, stopped] = await Promise.all([planned({ date }), planned({ date })]);
  await stopped.edit({ status: 'stopped' });
  await sleep(date.getTime() - Date.now() + 5);
  expect((await kept.read()).finalLook.state).toBe('taken');
  expect(await stopped.read()).toMatchObject({
    regime: { mode: 'hybrid_running' },
    finalLook: { state: 'forfeited' },
  });
});

test('changing the plan forfeits the final look, and a restart has its own', async () => {
  const trial = await planned({ units: 400 });
  await trial.edit({ plan: { units: 500 } });
  await trial.send(half('first'));
  expect(await trial.read()).toMatchObject({
    regime: { mode: 'hybrid_running' },
    finalLook: { state: 'forfeited' },
  });
  await server.ok('POST', `${trial.path}/restart`, {});
  await trial.send(half('second'));
  expect((await trial.read()).finalLook.state).toBe('taken');
  expect((await trial.read('results?run=1')).finalLook.state).toBe('forfeited');
});

test('redefining a goal sets the final look aside until the edit is undone', async () => {
  const trial = await Trial.create(server, {
    plan: { units: 500 },
    goals: ['bought'],
    exploratory: ['orders'],
  });
  const redefine = (metric, edit = {}) =>
    server.ok('PUT', `${trial.project.path}/metrics/${metric.key}`, { ...metric, ...edit });
  await trial.send(half('first', 200));
  const won = { regime: { mode: 'hybrid_final' }, variants: [{}, { recommendation: 'ship' }] };
  expect(await trial.read()).toMatchObject(won);

  await redefine(metrics[0], { direction: 'decrease' });
  expect(await trial.read()).toMatchObject({
    regime: { mode: 'hybrid_running' },
    variants: [{}, { recommendation: 'roll_back' }],
    health: { findings: [{ code: 'final-look-outdated', severity: 'warning' }] },
  });

  await redefine(metrics[0], { name: 'Buyers' });
  await redefine(metrics[1], { event: 'refund' });
  expect(await trial.read()).toMatchObject({ ...won, health: { findings: [] } });
  expect(await trial.figures()).toMatchObject({ bought: [0.2, 0.8], orders: [0, 0] });
});

test("the final look waits for a guardrail's window", async () => {
  const trial = await Trial.create(
    server,
    { plan: { units: 500 }, goals: ['bought'], guardrails: [{ metric: 'returned', margin: 5 }] },
    [metrics[0], { key: 'returned', kind: 'conversion', event: 'visit', window: '7d' }],
  );
  await trial.send(half('first', 200));
  expect(await trial.read()).toMatchObject({
    finalLook: { state: 'pending' },
    progress: { units: 500, finishedUnits: 0, daysLeft: 7 },
    variants: [{}, { recommendation: 'keep_running' }],
  });
});
