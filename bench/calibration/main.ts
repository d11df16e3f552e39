import { Command, InvalidArgumentError } from 'commander';
import { type Figure, figuresOf } from './simulation.js';
import { simulations } from './simulations.js';

function positive(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

function lineOf(title: string, { name, runs, rate, expected, ok }: Figure): string {
  const observed = `${(100 * rate).toFixed(rate > 0 && rate < 0.01 ? 2 : 1)}%${ok ? '' : ' FAILS'}`;
  const cells = [
    title,
    name,
    Number.isFinite(runs) ? runs.toLocaleString('en') : 'exact',
    observed,
    expected ? `${expected}%` : '',
  ];
  return `| ${cells.join(' | ')} |`;
}

const command = new Command('calibrate')
  .description('simulate experiments, and check how often the statistics err')
  .argument('[text]', 'run only the simulations whose title has this')
  .option('--scale <factor>', 'of the usual number of runs', positive, 1)
  .option('--seed <number>', 'of the random draws', positive, 1)
  .parse();
const { scale, seed } = command.opts<{ scale: number; seed: number }>();
const chosen = simulations.filter(({ title }) =>
  title.toLowerCase().includes(command.args[0]?.toLowerCase() ?? ''),
);
if (chosen.length === 0)
  command.error(`No title has that text. They are:\n${simulations.map(({ title }) => title).join('\n')}`);

console.log('| Simulation | Figure | Runs | Observed | Expected |\n| --- | --- | --: | --: | --: |');
let failures = 0;
for (const [at, simulation] of chosen.entries()) {
  console.error(`[${at + 1}/${chosen.length}, ${Math.round(process.uptime())} s] ${simulation.title}`);
  const figures = await figuresOf(
    simulation,
    seed * simulations.length + simulations.indexOf(simulation),
    scale,
  );
  figures.forEach((figure, row) => console.log(lineOf(row === 0 ? simulation.title : '', figure)));
  failures += figures.filter(({ ok }) => !ok).length;
}
const { user, system } = process.cpuUsage();
console.error(
  `${failures} figures are off by more than four standard errors. ${Math.round((user + system) / 1e6)} s of processor time.`,
);
process.exitCode = failures > 0 ? 1 : 0;
