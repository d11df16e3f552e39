import { type Client, createClient } from '@liftgate/sdk';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../../test/support/server.js';
import { median, peakBytesOf, progress, type Workload } from '../harness.js';

const CLIENTS = 1_000;
const EXPERIMENTS = 50;
const ROUNDS = 9;

/** Resolves when the client answers with the value. */
function serving(client: Client, value: string): Promise<void> {
  return new Promise((resolve) => {
    const end = client.subscribe(() => client.peek('banner', {}, '').value === value && resolve(end()));
  });
}

/** All the clients share this process, so each also waits for the others to read their copy. */
export const run: Workload = async ({ seed, scale }) => {
  const count = Math.ceil(CLIENTS * scale);
  const server = await startServer();
  const clients: Client[] = [];
  try {
    const { environment, serverKey: key } = await server.project();
    const apply = (manifest: object): Promise<unknown> => server.ok('POST', `${environment}/apply`, manifest);
    const variants = [{ key: 'control' }, { key: 'bold' }];
    await apply({
      experiments: Array.from({ length: EXPERIMENTS }, (_, at) => ({
        key: `button-${at}`,
        status: 'running',
        variants,
      })),
    });
    while (clients.length < count) clients.push(await createClient({ url: server.url, key }));
    while (!clients.every((client) => client.status().streaming)) await sleep(50);

    const times: number[] = [];
    for (let round = 1; round <= ROUNDS; round++) {
      const value = `${seed}-${round}`;
      const served = clients.map((client) => serving(client, value));
      const start = performance.now();
      await Promise.all([apply({ decisions: [{ key: 'banner', rules: JSON.stringify(value) }] }), ...served]);
      times.push(performance.now() - start);
    }
    progress(`slowest of ${ROUNDS} changes: ${Math.round(Math.max(...times))} ms`);
    return [
      {
        title: `From the request to publish until the last of ${count.toLocaleString('en')} clients serves the change, among ${EXPERIMENTS} experiments`,
        unit: 'ms',
        better: 'lower',
        liftgate: { name: 'Liftgate', figure: median(times), peakBytes: peakBytesOf(server.process.pid) },
        peers: [],
      },
    ];
  } finally {
    await Promise.all(clients.map((client) => client.close()));
    await server.remove();
  }
};
