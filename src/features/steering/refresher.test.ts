import { Logger } from '@nestjs/common';
import { Refresher } from './refresher.js';

const WORK_MS = 100;

/** Fifty running experiments, each of whose refreshes takes 100 ms of a simulated clock. The first always fails. */
function fleet() {
  const environment = { key: 'production', project: { key: 'default' } };
  const members = Array.from({ length: 50 }, (_, id) => ({ environment, experiment: { id, status: 'running', runs: [] } }));
  const state = { position: 1, stored: new Map(), started: [] as number[] };
  const briefs = {
    standings: () =>
      members.map((member) => ({
        ...member,
        basis: { definition: 'same', position: state.position },
        stored: state.stored.get(member.experiment.id),
      })),
  };
  const run = async ({ experiment, basis }) => {
    state.started.push(performance.now());
    await new Promise((resolve) => setTimeout(resolve, WORK_MS));
    if (experiment.id === 0) throw new Error('Out of memory');
    state.stored.set(experiment.id, { ...basis, content: { shipped: null } });
  };
  const parts = [{ whenOpen: (step) => step() }, { refreshMs: 1000 }, { listening: true }, { list: () => members }, briefs, { run }];
  void new Refresher(...parts).onApplicationBootstrap();
  return state;
}

beforeEach(() => {
  Logger.overrideLogger(false);
  jest.useFakeTimers();
});
afterEach(() => void jest.useRealTimers());

test('fifty experiments take turns for a quarter of the time, past one that fails, and only after new events', async () => {
  const state = fleet();
  await jest.advanceTimersByTimeAsync(30_000);
  expect([state.started.length, state.stored.size]).toEqual([50, 49]);
  expect(new Set(state.started.slice(1).map((time, at) => time - state.started[at]))).toEqual(new Set([4 * WORK_MS]));

  state.position++;
  await jest.advanceTimersByTimeAsync(25_000);
  expect(state.started).toHaveLength(50 + 49);
  await jest.advanceTimersByTimeAsync(25_000);
  expect(state.started).toHaveLength(50 + 49 + 1);
});
