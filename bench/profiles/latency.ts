import { strictEqual } from 'node:assert';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TestProject, TestServer } from '../../test/support/server.js';
import { type Measurement, progress } from '../harness.js';
import { BATCH_SIZE, batchBody } from '../ingest/traffic.js';
import type { Latencies, Load } from './open-loop.js';

export const DECISIONS_PER_SECOND = 2000;
export const LATENCY_SECONDS = 10;
const EVENTS_PER_SECOND = 10_000;

export async function latenciesOf(load: Load): Promise<Latencies> {
  const generator = fork(new URL('./open-loop.js', import.meta.url));
  generator.send(load);
  return ((await once(generator, 'message')) as [Latencies])[0];
}

/** Calls `step` at a steady rate, or as fast as it ends if that is slower. Resolves to the rate reached. */
async function repeat(
  perSecond: number,
  step: (count: number) => Promise<unknown>,
  signal: AbortSignal,
): Promise<number> {
  const start = performance.now();
  let count = 0;
  while (!signal.aborted) {
    await step(count++);
    await sleep(Math.max(0, start + (1000 * count) / perSecond - performance.now()));
  }
  return (1000 * count) / (performance.now() - start);
}

function measurementsOf(circumstance: string, { milliseconds, errors }: Latencies): Measurement[] {
  return [50, 99].map((percent) => ({
    title: `p${percent} of ${DECISIONS_PER_SECOND} decisions/s with a lookup, ${circumstance} (${errors} errors)`,
    unit: 'ms',
    better: 'lower',
    liftgate: { name: 'Liftgate', figure: milliseconds[Math.floor((percent / 100) * milliseconds.length)]! },
    peers: [],
  }));
}

export async function measureLatency(
  server: TestServer,
  { serverKey, environment }: TestProject,
  bodies: string[],
  seed: number,
): Promise<Measurement[]> {
  const load = {
    url: `${server.url}/v1/decide/from-profile`,
    key: serverKey,
    bodies,
    perSecond: DECISIONS_PER_SECOND,
  };
  progress('latency');
  const quiet = await latenciesOf(load);

  const SENDERS = 10;
  const ingest = async (batch: number): Promise<void> => {
    const headers = { authorization: `Bearer ${serverKey}` };
    const body = batchBody(seed, batch * BATCH_SIZE).toString();
    const response = await fetch(`${server.url}/v1/batch`, { method: 'POST', headers, body });
    strictEqual(((await response.json()) as { accepted: number }).accepted, BATCH_SIZE);
  };
  const ended = new AbortController();
  const [busy, results, ...batches] = await Promise.all([
    latenciesOf(load).finally(() => ended.abort()),
    repeat(1, () => server.ok('GET', `${environment}/experiments/loan-copy/results`), ended.signal),
    ...Array.from({ length: SENDERS }, (_, sender) =>
      repeat(
        EVENTS_PER_SECOND / BATCH_SIZE / SENDERS,
        (count) => ingest(count * SENDERS + sender),
        ended.signal,
      ),
    ),
  ]);
  const events = Math.round(batches.reduce((sum, rate) => sum + rate) * BATCH_SIZE);
  return [
    ...measurementsOf('alone', quiet),
    ...measurementsOf(`beside ${events} events/s and ${results.toFixed(1)} results/s`, busy),
  ];
}
