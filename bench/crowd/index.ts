import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type TestProject, type TestServer } from '../../test/support/server.js';
import { type Contender, type Measurement, peakBytesOf, progress, type Workload } from '../harness.js';
import { post } from '../ingest/load.js';
import { DECISIONS_PER_SECOND, latenciesOf } from '../profiles/latency.js';
import { casesOf } from '../results/cases.js';
import { arrivalsOf, EVENTS_PER_UNIT, MEMORY, SIZES, store, type World } from '../results/data.js';
import { prepare } from '../results/index.js';

const EXPERIMENTS = 50;
const LATENCY_SECONDS = 20;
const MORE = 0.05;

interface Load {
  eventsPerSecond: number;
  p99: number;
  peakBytes: number | undefined;
}

/** Decisions are timed right after the events, while the results are catching up with them. */
async function load(
  server: TestServer,
  { serverKey: key }: TestProject,
  world: World,
  round: number,
): Promise<Load> {
  const bodies = arrivalsOf(world, round, MORE);
  const start = performance.now();
  const receipts = await post({ url: server.url, key }, bodies);
  const seconds = (performance.now() - start) / 1000;
  const { milliseconds, errors } = await latenciesOf({
    url: `${server.url}/v1/decide/${world.experiments[0]}`,
    key,
    perSecond: DECISIONS_PER_SECOND,
    bodies: Array.from({ length: DECISIONS_PER_SECOND * LATENCY_SECONDS }, (_, at) =>
      JSON.stringify({ context: { userId: `visitor-${round}-${at}` } }),
    ),
  });
  if (errors > 0) throw new Error(`${errors} decisions failed.`);
  return {
    eventsPerSecond: receipts.reduce((sum, { accepted }) => sum + accepted, 0) / seconds,
    p99: milliseconds[Math.floor(0.99 * milliseconds.length)]!,
    peakBytes: peakBytesOf(server.process.pid),
  };
}

/** Waits until the list shows every experiment as of `since` or later, and gives the seconds that this took. */
async function caughtUp(server: TestServer, { environment }: TestProject, since: Date): Promise<number> {
  for (;;) {
    const briefs = (await server.ok('GET', `${environment}/results`)) as {
      latest: { asOf: string } | null;
    }[];
    if (briefs.every(({ latest }) => latest && new Date(latest.asOf) >= since))
      return (Date.now() - since.getTime()) / 1000;
    await sleep(2000);
  }
}

export const run: Workload = async ({ seed, scale }) => {
  if (scale > 1) return [];
  const units = Math.round(SIZES.usual * scale);
  const reduced = casesOf(units).find(({ varianceReduction }) => varianceReduction)!;
  const cases = Array.from({ length: EXPERIMENTS }, (_, at) => ({ ...reduced, key: `trial-${at}` }));
  const world: World = { units, seed, experiments: cases.map(({ key }) => key), share: 0.1 };
  const server = await startServer({ variables: { ...MEMORY, LIFTGATE_REFRESH_SECONDS: '86400' } });
  try {
    progress(`storing ${(units * EVENTS_PER_UNIT).toLocaleString('en')} events`);
    const project = await prepare(server, cases);
    await store(server, project, world);
    progress('with no refresh');
    await server.start();
    const quiet = await load(server, project, world, 0);
    await server.stop();

    progress('with the background refresh');
    await server.start({ variables: MEMORY });
    await caughtUp(server, project, new Date());
    const busy = await load(server, project, world, 1);
    const lag = await caughtUp(server, project, new Date());

    const beside = (title: string, unit: string, figure: 'eventsPerSecond' | 'p99'): Measurement => {
      const contender = (name: string, { peakBytes, ...figures }: Load): Contender => ({
        name,
        figure: figures[figure],
        peakBytes,
      });
      return {
        title: `${title} beside ${EXPERIMENTS} running experiments of ${(units * world.share).toLocaleString('en')} units`,
        unit,
        better: figure === 'p99' ? 'lower' : 'higher',
        liftgate: contender('Liftgate', busy),
        peers: [contender('The same with no refresh', quiet)],
      };
    };
    return [
      beside('Ingest', 'events/s', 'eventsPerSecond'),
      beside(`p99 of ${DECISIONS_PER_SECOND} decisions/s`, 'ms', 'p99'),
      {
        title: 'From then until every result is up to date',
        unit: 's',
        better: 'lower',
        liftgate: { name: 'Liftgate', figure: lag },
        peers: [],
      },
    ];
  } finally {
    await server.remove();
  }
};
