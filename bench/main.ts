import { parseArgs } from 'node:util';
import type { Contender, Measurement, Workload } from './harness.js';

const names = [
  'assignment',
  'sdk',
  'stream',
  'rules',
  'decide',
  'routes',
  'profiles',
  'ingest',
  'results',
  'background',
  'explore',
  'analyze',
  'backtest',
  'size',
];

function describe({ name, figure, peakBytes }: Contender, unit: string): string {
  const memory = peakBytes === undefined ? '' : `, peak ${Math.round(peakBytes / 2 ** 20)} MiB`;
  return `  ${name.padEnd(36)} ${figure.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}${memory}`;
}

function report({ title, unit, better, liftgate, peers, target }: Measurement): void {
  console.log([title, ...[liftgate, ...peers].map((contender) => describe(contender, unit))].join('\n'));
  if (peers.length === 0) return;
  const ratio = Math.min(
    ...peers.map(({ figure }) => (better === 'lower' ? figure / liftgate.figure : liftgate.figure / figure)),
  );
  const verdict =
    target === undefined ? '' : ` (target ${target.toFixed(2)}x: ${ratio >= target ? 'met' : 'missed'})`;
  console.log(
    `  ${ratio.toFixed(2)}x ${unit === 'bytes' ? 'smaller than the smallest' : 'the speed of the fastest'} peer${verdict}\n`,
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    scale: { type: 'string', multiple: true, default: ['1', '10'] },
  },
});

for (const name of positionals.length > 0 ? positionals : names) {
  if (!names.includes(name)) throw new Error(`No workload "${name}". Choose from ${names.join(', ')}.`);
  const { run } = (await import(`./${name}/index.js`)) as { run: Workload };
  for (const scale of values.scale.map(Number)) {
    console.log(`== ${name}, seed ${values.seed}, scale ${scale}`);
    (await run({ seed: Number(values.seed), scale })).forEach(report);
  }
}
