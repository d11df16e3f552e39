import { setTimeout as sleep } from 'node:timers/promises';
import { Lookups } from './lookups.js';

test('a lookup does not fail because the server was busy before it could send it', async () => {
  const profile = { attributes: { score: 700 }, updatedAt: 1 };
  const lookups = new Lookups(
    () => sleep(5, JSON.stringify([profile])),
    200,
    () => {},
  );
  const found = lookups.add(1, [{ unit: 'userId', id: 'u1' }]);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250);
  expect(await found).toEqual([profile]);
});
