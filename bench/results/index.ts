import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Breakdown, Report } from '../../src/core/report/schema.js';
import { startServer, type TestProject, type TestServer } from '../../test/support/server.js';
import { checkEqual, type Figures } from '../figures.js';
import { type Measurement, median, peakBytesOf, progress, type Workload } from '../harness.js';
import { post } from '../ingest/load.js';
import type { Baseline } from './baseline.js';
import { type Case, casesOf } from './cases.js';
import { arrivalsOf, EVENTS_PER_UNIT, MEMORY, SIZES, store, type World } from './data.js';

/** Nothing is computed in the background, so that each request does all its own work. */
const variables = { ...MEMORY, LIFTGATE_REFRESH_SECONDS: '86400' };

interface Timed {
  time: number;
  answer: Figures[];
}

export const run: Workload = async ({ seed, scale }) => [
  ...(await measure(Math.round(SIZES.usual * scale), seed)),
  ...(scale === 1 ? await measure(SIZES.small, seed) : []),
];

async function measure(units: number, seed: number): Promise<Measurement[]> {
  const size = `${units.toLocaleString('en')} units, ${(units * EVENTS_PER_UNIT).toLocaleString('en')} events`;
  const repeats = units > SIZES.usual ? 1 : 3;
  const cases = casesOf(units);
  // The first request after a start reads the file, as the peer's does. Among repeats it has an experiment of its own.
  const openers = repeats > 1 ? [{ ...cases[0]!, key: 'opener' }] : [];
  const all = [...openers, ...cases];
  const world: World = { units, seed, experiments: all.map(({ key }) => key) };
  const server = await startServer({ variables });
  try {
    progress(`storing ${size}`);
    const project = await prepare(server, all);
    await store(server, project, world);
    const timeAll = async (some: readonly Case[]): Promise<Timed[]> => {
      const timed = [];
      for (const each of some) timed.push(await timeCase(server, project, each));
      return timed;
    };

    progress('timing the peer');
    const before = await timeBaseline(server.folder, units, repeats);
    progress('timing first results');
    const [firsts, refreshes]: [Timed[][], Timed[][]] = [[], []];
    while (firsts.length < repeats) {
      await server.stop();
      await server.start();
      firsts.push(await timeAll(all));
    }
    progress('timing refreshes');
    while (refreshes.length < repeats) {
      await post({ url: server.url, key: project.serverKey }, arrivalsOf(world, refreshes.length, 0.01));
      refreshes.push(await timeAll(cases));
    }
    const peakBytes = peakBytesOf(server.process.pid);
    await server.stop();
    // At the largest size that check would take many minutes more.
    const after = units > SIZES.usual ? undefined : await timeBaseline(server.folder, units, 1);

    const compared = (
      title: string,
      rounds: Timed[][],
      at: number,
      peer: number,
      target?: number,
    ): Measurement => ({
      title: `${title}: ${size}`,
      unit: 'ms',
      better: 'lower',
      liftgate: {
        name: 'Liftgate, over HTTP',
        figure: median(rounds.map((round) => round[at]!.time)),
        peakBytes,
      },
      peers: [{ name: 'One query on text ids', figure: peer, peakBytes: before.peakBytes }],
      target,
    });
    return [
      ...openers.map(({ title }) =>
        compared(`First result just after a start, ${title}`, firsts, 0, before.cold),
      ),
      ...cases.flatMap(({ title, targets }, at) => {
        const { time, answer } = before.cases[at]!;
        checkEqual(firsts[0]![at + openers.length]!.answer, answer);
        if (after) checkEqual(refreshes.at(-1)![at]!.answer, after.cases[at]!.answer);
        return [
          compared(`First result, ${title}`, firsts, at + openers.length, time, targets?.first),
          compared(`Refresh after 1% more, ${title}`, refreshes, at, time, targets?.refresh),
        ];
      }),
    ];
  } finally {
    await server.remove();
  }
}

async function prepare(server: TestServer, cases: readonly Case[]): Promise<TestProject> {
  const project = await server.project();
  for (const metric of new Set(cases.flatMap(({ metrics }) => metrics)))
    await server.ok('POST', `${project.path}/metrics`, metric);
  for (const { key, metrics, varianceReduction } of cases) {
    await server.ok('POST', `${project.environment}/experiments`, {
      key,
      status: 'running',
      variants: [{ key: 'control' }, { key: 'bold' }],
      goals: metrics.map((metric) => metric.key),
      varianceReduction,
    });
  }
  return project;
}

/** The control first. The units are those that the first metric counts. */
function figuresOf({ metrics }: Pick<Report, 'metrics'>): Figures[] {
  const comparisons = metrics.map((metric) => metric.comparisons[0]!);
  return [
    { units: comparisons[0]!.controlUnits, means: comparisons.map(({ controlMean }) => controlMean ?? NaN) },
    { units: comparisons[0]!.units, means: comparisons.map(({ mean }) => mean ?? NaN) },
  ];
}

async function timeCase(server: TestServer, { environment }: TestProject, { key, by }: Case): Promise<Timed> {
  const start = performance.now();
  const route = by ? `breakdown?by=${by}` : 'results';
  const body = (await server.ok('GET', `${environment}/experiments/${key}/${route}`)) as Report | Breakdown;
  const time = performance.now() - start;
  const parts = 'levels' in body ? body.levels.toSorted((a, b) => (a.value! < b.value! ? -1 : 1)) : [body];
  return { time, answer: parts.flatMap(figuresOf) };
}

async function timeBaseline(folder: string, units: number, repeats: number): Promise<Baseline> {
  const script = fileURLToPath(new URL('baseline.js', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [script, folder, `${units}`, `${repeats}`]);
  return JSON.parse(stdout) as Baseline;
}
