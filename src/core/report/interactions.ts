import { z } from 'zod';
import type { Run } from '../experiment/run.js';
import { benjaminiHochberg } from '../stats/corrections.js';
import { chiSquareP } from '../stats/distributions.js';
import { plainEstimate } from '../stats/estimate.js';
import { interaction } from '../stats/interaction.js';
import type { MetricType } from '../stats/method.js';
import { type Sample, sum } from '../stats/moments.js';
import { defaultAlpha } from '../stats/regime.js';
import { countOf, listOf } from './figures.js';

const figure = z.number().nullable();

export const interactionSchema = z.object({
  key: z.string(),
  run: z.int(),
  units: z.int().describe('Those in both experiments.'),
  cells: z
    .array(z.object({ variant: z.string(), otherVariant: z.string(), units: z.int(), mean: figure }))
    .describe('The metric in each pair of variants, unadjusted.'),
  p: figure.describe('That the two effects add up. Null while a pair of variants has too little data.'),
  adjustedP: figure.describe('Allows for the other experiments (Benjamini-Hochberg).'),
  interacts: z.boolean().describe('Follows `adjustedP`. While an experiment runs it is only a hint.'),
});

type Interaction = z.output<typeof interactionSchema>;

/** The units in one variant of each of two experiments. */
export interface Pair {
  units: number;
  sample: Sample;
}

/** Another experiment. Each of this one's periods has its own variants down, and the other's across. */
export interface Crossed {
  key: string;
  run: Run;
  periods: Pair[][][];
}

/** Periods are tested apart and their statistics added. A variant that nobody is in takes no part. */
function test({ periods }: Crossed, type: MetricType): number | null {
  const tests = periods.flatMap((grid) => {
    const rows = grid.filter((row) => row.some(({ units }) => units > 0));
    const cells = rows.map((row) =>
      row.filter((_, at) => rows.some((each) => each[at]!.units > 0)).map(({ sample }) => sample),
    );
    return interaction(cells, type) ?? [];
  });
  return tests.length > 0 ? chiSquareP(sum(tests.map(({ q }) => q)), sum(tests.map(({ df }) => df))) : null;
}

function cellsOf(run: Run, other: Crossed, type: MetricType): Interaction['cells'] {
  return run.variants.flatMap((variant, down) =>
    other.run.variants.map((otherVariant, across) => {
      const pairs = other.periods.map((grid) => grid[down]![across]!);
      const means = pairs.flatMap(({ sample }) => {
        const estimate = plainEstimate(sample, type);
        return estimate ? { n: sample.n, total: sample.n * estimate.mean } : [];
      });
      const n = sum(means.map((each) => each.n));
      const mean = n > 0 ? sum(means.map(({ total }) => total)) / n : null;
      return { variant, otherVariant, units: sum(pairs.map(({ units }) => units)), mean };
    }),
  );
}

function summarise(name: string, experiments: readonly Interaction[]): string {
  const found = experiments.filter(({ interacts }) => interacts).map(({ key }) => key);
  if (found.length > 0)
    return `The effect on ${name} depends on a unit's variant in ${listOf(found)}. Decide on them together, or test them again in one layer.`;
  if (experiments.length === 0) return 'No other experiment has had units in common with this one.';
  const tested = experiments.filter(({ p }) => p !== null).length;
  return tested > 0
    ? `The effect on ${name} shows no sign of depending on another experiment (${countOf(tested, 'experiment')} tested).`
    : 'Too few units are in both this experiment and another to tell whether they interact.';
}

/** Whether a metric's effect depends on each of the experiments that share units with the run. */
export function interactionsOf(
  run: Run,
  { name, type }: { name: string; type: MetricType },
  crossed: readonly Crossed[],
): { summary: string; experiments: Interaction[] } {
  const sharing = crossed.filter(({ periods }) => periods.flat(2).some(({ units }) => units > 0));
  const ps = sharing.map((other) => test(other, type));
  const { adjusted } = benjaminiHochberg(ps, defaultAlpha);
  const experiments = sharing
    .map((other, at): Interaction => {
      const cells = cellsOf(run, other, type);
      const [p = null, adjustedP = null] = [ps[at], adjusted[at]];
      const units = sum(cells.map((cell) => cell.units));
      return {
        key: other.key,
        run: other.run.number,
        units,
        cells,
        p,
        adjustedP,
        interacts: (adjustedP ?? 1) < defaultAlpha,
      };
    })
    .sort((a, b) => (a.p ?? 2) - (b.p ?? 2));
  return { summary: summarise(name, experiments), experiments };
}
