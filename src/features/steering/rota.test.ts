import { Rota } from './rota.js';

afterEach(() => void jest.useRealTimers());

test('fifty experiments take turns for a quarter of the time, past one that fails, and only after new events', async () => {
  jest.useFakeTimers();
  const [stored, started, failed] = [new Map(), [], []];
  let position = 1;
  const rota = new Rota(1000, {
    standings: () =>
      Array.from({ length: 50 }, (_, id) => ({
        experiment: { id, status: 'running', runs: [] },
        basis: { definition: 'same', position },
        stored: stored.get(id),
      })),
    refresh: ({ experiment, basis }) => {
      started.push(performance.now());
      jest.advanceTimersByTime(100);
      if (experiment.id === 0) throw new Error('Out of memory');
      stored.set(experiment.id, { ...basis, content: { shipped: null } });
    },
    onFailure: ({ experiment }) => failed.push(experiment.id),
  });
  const runUntil = async (seconds: number) => {
    while (performance.now() < 1000 * seconds) jest.advanceTimersByTime(await rota.step());
  };

  await runUntil(30);
  expect([started.length, stored.size, failed]).toEqual([50, 49, [0]]);
  expect(new Set(started.slice(1).map((time, at) => time - started[at]))).toEqual(new Set([400]));

  position++;
  await runUntil(55);
  expect(started).toHaveLength(50 + 49);
  await runUntil(80);
  expect([started.length, failed]).toEqual([50 + 49 + 1, [0, 0]]);
});
