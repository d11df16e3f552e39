import type { Run } from '../experiment/run.js';
import { periodsOf } from '../query/experiment/periods.js';
import type { Mode } from '../stats/regime.js';
import type { Layout, Placed } from './layout.js';

const percent = (fraction: number): number => Number((100 * fraction).toPrecision(12));

function definitionOf({ reading, name, columns: [y, d], finished }: Placed): string[] {
  const { type, level = 0, capLevel } = reading;
  if (type === 'ratio') return [`--ratio ${name}=${y}/${d}`];
  const quantile = `${name}=${y}:${percent(level)}`;
  if (finished) return [`--event-quantile ${quantile}`, `--requires ${name}=${finished}`];
  if (type === 'quantile') return [`--quantile ${quantile}`];
  if (type === 'proportion') return [];
  return [`--mean ${name}`, ...(capLevel ? [`--cap ${name}=${percent(capLevel)}`] : [])];
}

function optionsOf(placed: Placed): string {
  const { metric, reading, name, columns } = placed;
  const { role = 'goal', margin = null, direction } = metric;
  return [
    `--${role === 'goal' ? 'metric' : role} ${name}${margin === null ? '' : `=${percent(margin)}%`}`,
    ...definitionOf(placed),
    ...columns.slice(reading.d ? 2 : 1).map((column) => `--covariate ${name}=${column}`),
    ...(direction === 'decrease' ? [`--lower-is-better ${name}`] : []),
  ].join(' ');
}

function splitOf(run: Run, { period }: Layout): string[] {
  const splits = periodsOf(run, () => ({ units: 0, samples: [] })).map(({ weights }) =>
    run.variants.map((key, at) => `${key}=${weights[at]}`).join(),
  );
  if (splits.length === 1) return [`--weights ${splits[0]}`];
  return [`--period ${period}`, ...splits.map((split, at) => `--weights ${at + 1}:${split}`)];
}

/** The shell command that computes a run's result from its per-unit file. Keys need no quotes. */
export function analyzeCommand(file: string, run: Run, layout: Layout, mode: Mode): string {
  return [
    `liftgate analyze ${file} --unit ${layout.unit} --variant ${layout.variant} --control ${run.control}`,
    ...splitOf(run, layout),
    `--regime ${mode}${mode === 'hybrid_running' && run.plan?.units ? ` --planned-units ${run.plan.units}` : ''}`,
    ...layout.metrics.map(optionsOf),
  ].join(' \\\n  ');
}
