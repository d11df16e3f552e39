import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { progress, type Workload } from '../harness.js';
import { arms } from './contenders.js';
import type { Job, Outcome } from './worker.js';

const worker = fileURLToPath(new URL('worker.js', import.meta.url));

/** Each library hashes in its own way, so what must agree is the split: to within five standard errors. */
export function checkSplit({ name, counts, total }: Outcome): void {
  arms.forEach(({ key, percent }, at) => {
    const [share, planned] = [counts[at]! / total, percent / 100];
    if (!(Math.abs(share - planned) <= 5 * Math.sqrt((planned * (1 - planned)) / total))) {
      throw new Error(`${name} gave ${key} to ${share * 100}% of units, not ${percent}%.`);
    }
  });
}

/** In a process of its own, so that it shares no memory or compiled code with the others. */
async function measure(job: Job): Promise<Outcome> {
  progress(job.name);
  const { stdout } = await promisify(execFile)(process.execPath, [worker, JSON.stringify(job)]);
  const outcome = JSON.parse(stdout) as Outcome;
  checkSplit(outcome);
  return outcome;
}

export const run: Workload = async ({ seed, scale }) => {
  const size = { seed, units: Math.ceil(1_000_000 * scale), experiments: Math.ceil(100 * scale) };
  return [
    {
      title: `Assign one unit: ${size.units.toLocaleString('en')} UUIDs over ${size.experiments} experiments`,
      unit: 'ns',
      better: 'lower',
      target: 2,
      liftgate: await measure({ name: 'Liftgate', ...size }),
      peers: [
        await measure({ name: '@openfeature/flagd-core', ...size }),
        await measure({ name: '@growthbook/growthbook', ...size }),
      ],
    },
  ];
};
