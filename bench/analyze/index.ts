import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Report } from '../../src/core/report/schema.js';
import { MAIN } from '../../test/support/cli.js';
import { type Contender, type Measurement, median, progress, type Workload } from '../harness.js';
import { checkEqual, type Figures, figuresOf } from '../figures.js';
import { metrics, writeVisits } from './data.js';

const USUAL_ROWS = 10_000_000;
const TINY_ROWS = 1000;
const TARGET = 1 / 1.5;

interface Run {
  milliseconds: number;
  peakBytes: number;
  answer: unknown;
}

export const run: Workload = async ({ seed, scale }) => {
  const rows = Math.round(USUAL_ROWS * scale);
  const folder = await mkdtemp(join(tmpdir(), 'liftgate-bench-'));
  try {
    const files = ['visits.csv', 'visits.parquet'].map((name) => join(folder, name));
    progress(`writing ${rows.toLocaleString('en')} rows`);
    await writeVisits(files, rows, seed);
    const measurements: Measurement[] = [];
    for (const file of files) {
      for (const unit of [undefined, 'user_id']) {
        measurements.push({ ...(await measure(file, rows, unit)), target: TARGET });
      }
    }
    if (scale !== 1) return measurements;
    const tiny = join(folder, 'tiny.csv');
    await writeVisits([tiny], TINY_ROWS, seed);
    return [...measurements, await measure(tiny, TINY_ROWS)];
  } finally {
    await rm(folder, { recursive: true });
  }
};

async function measure(file: string, rows: number, unit?: string): Promise<Measurement> {
  const title = `${rows.toLocaleString('en')} rows of ${extname(file).slice(1)}${unit ? ', with --unit' : ''}`;
  progress(`timing ${title}`);
  const command = [MAIN, 'analyze', file, '--json', '--variant', 'variant', '--control', 'control'];
  const baseline = [fileURLToPath(new URL('baseline.js', import.meta.url)), file];
  const [ours, theirs]: [Run[], Run[]] = [[], []];
  for (let round = 0; round < (rows > USUAL_ROWS ? 1 : 5); round++) {
    const our = await timeProcess([...command, '--metric', ...metrics, ...(unit ? ['--unit', unit] : [])]);
    const their = await timeProcess([...baseline, ...(unit ? [unit] : [])]);
    checkEqual(figuresOf(our.answer as Report), their.answer as Figures[]);
    ours.push(our);
    theirs.push(their);
  }
  return {
    title: `Analyse ${title}, whole process`,
    unit: 'ms',
    better: 'lower',
    liftgate: contender('liftgate analyze', ours),
    peers: [contender("DuckDB's GROUP BY", theirs)],
  };
}

async function timeProcess(parameters: readonly string[]): Promise<Run> {
  const reportPeak = ['--import', new URL('report-peak.js', import.meta.url).href];
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [...reportPeak, ...parameters]);
  return { milliseconds: performance.now() - start, peakBytes: Number(stderr), answer: JSON.parse(stdout) };
}

function contender(name: string, runs: readonly Run[]): Contender {
  return {
    name,
    figure: median(runs.map(({ milliseconds }) => milliseconds)),
    peakBytes: Math.max(...runs.map(({ peakBytes }) => peakBytes)) || undefined,
  };
}
