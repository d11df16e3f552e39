import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type Contender, type Measurement, progress, type Workload } from '../harness.js';
import type { Job } from './worker.js';

const worker = fileURLToPath(new URL('worker.js', import.meta.url));

const cases = [
  { form: 'rules', size: 1 },
  { form: 'rules', size: 20, target: 2 },
  { form: 'rules', size: 200, target: 10 },
  { form: 'table', size: 1000, target: 10 },
  { form: 'table', size: 10_000, target: 100 },
] as const;

/** In a process of its own, so that it shares no memory or compiled code with the others. */
async function measure(job: Job): Promise<Contender> {
  progress(`${job.name}, ${job.size}`);
  const { stdout } = await promisify(execFile)(process.execPath, [worker, JSON.stringify(job)]);
  return JSON.parse(stdout) as Contender;
}

/** The scale is the number of rule sets, which are asked in turn. */
export const run: Workload = async ({ seed, scale }) => {
  const measurements: Measurement[] = [];
  for (const { form, size, ...goal } of cases) {
    const job = { seed, form, size, ruleSets: Math.ceil(scale) };
    const shape =
      form === 'rules'
        ? `Rules, ${size} ${size > 1 ? 'branches' : 'branch'}`
        : `Table of ${size.toLocaleString('en')} rows`;
    measurements.push({
      title: job.ruleSets > 1 ? `${shape}, ${job.ruleSets} of them` : shape,
      unit: 'ns',
      better: 'lower',
      ...goal,
      liftgate: await measure({ name: 'Liftgate', module: 'liftgate', ...job }),
      peers: [
        await measure({ name: 'json-logic-engine', module: 'json-logic', ...job }),
        await measure({ name: '@gorules/zen-engine', module: 'zen', ...job }),
        await measure({ name: 'json-rules-engine', module: 'json-rules', ...job }),
      ],
    });
  }
  return measurements;
};
