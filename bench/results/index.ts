import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Result } from '../../src/features/results/index.js';
import { startServer, type TestServer } from '../../test/support/server.js';
import { inWarehouse } from '../../test/support/warehouse.js';
import { checkEqual, figuresOf } from '../figures.js';
import { type Measurement, peakBytesOf, progress, type Workload } from '../harness.js';
import { EVENTS_PER_UNIT, EXPERIMENT, fill, metrics } from './data.js';
import { type Timing, timeOf } from './timing.js';

const USUAL_UNITS = 1_000_000;
const SMALL_UNITS = 10_000;

export const run: Workload = async ({ seed, scale }) => [
  ...(await measure(Math.round(USUAL_UNITS * scale), seed, 2)),
  ...(scale === 1 ? await measure(SMALL_UNITS, seed) : []),
];

async function measure(units: number, seed: number, target?: number): Promise<Measurement[]> {
  const size = `${units.toLocaleString('en')} units, ${(units * EVENTS_PER_UNIT).toLocaleString('en')} events`;
  const repeats = units > USUAL_UNITS ? 1 : 5;
  const server = await startServer();
  try {
    progress(`storing ${size}`);
    const path = await prepare(server, units, seed);
    progress('timing the one query');
    const peer = await timeBaseline(server.folder, repeats);
    progress('timing Liftgate');
    await server.start();
    const timed = await timeOf(repeats, async () => figuresOf((await server.ok('GET', path)) as Result));
    const ours = { ...timed, peakBytes: peakBytesOf(server.process.pid) };
    checkEqual(ours.answer, peer.answer);

    const titles = { warm: 'from scratch', cold: 'just after a start' };
    return (['warm', 'cold'] as const).map((when) => ({
      title: `First result ${titles[when]}: ${size}, ${metrics.length} metrics`,
      unit: 'ms',
      better: 'lower',
      liftgate: { name: 'Liftgate, over HTTP', figure: ours[when], peakBytes: ours.peakBytes },
      peers: [{ name: 'One query on text ids', figure: peer[when], peakBytes: peer.peakBytes }],
      target: when === 'warm' ? target : undefined,
    }));
  } finally {
    await server.remove();
  }
}

/** Leaves the server stopped, and returns the path of the results. */
async function prepare(server: TestServer, units: number, seed: number): Promise<string> {
  const project = await server.project();
  for (const metric of metrics) await server.ok('POST', `${project.path}/metrics`, metric);
  await server.ok('POST', `${project.environment}/experiments`, {
    key: EXPERIMENT,
    status: 'running',
    variants: [{ key: 'control' }, { key: 'bold' }],
    goals: metrics.map(({ key }) => key),
  });
  // The API does not tell an environment's id, but a stored event does.
  await server.request('POST', '/v1/identify', project.serverKey, { userId: 'first' });
  await server.stop();

  await inWarehouse(server, async (warehouse) => {
    const [first] = await warehouse.read<{ id: number }>('SELECT environment_id AS id FROM events');
    await fill(warehouse, Number(first?.id), units, seed);
  });
  return `${project.environment}/experiments/${EXPERIMENT}/results`;
}

async function timeBaseline(folder: string, repeats: number): Promise<Timing> {
  const script = fileURLToPath(new URL('baseline.js', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [script, folder, String(repeats)]);
  return JSON.parse(stdout) as Timing;
}
