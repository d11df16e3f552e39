import { seededRandom } from '../../src/core/random.js';

export type Random = () => number;

/** What one simulated experiment showed. A null is left out of that figure's rate. */
export type Outcome = Record<string, boolean | number | null>;

export interface Simulation {
  title: string;
  runs: number;
  /** In percent, as an independent implementation observed them. The last digit tells how they were rounded. */
  expected: Record<string, string>;
  /** Behind `expected`, at the least. */
  referenceRuns?: number;
  /** Computed, and so free of sampling error. */
  exact?: boolean;
  simulate: (random: Random, runs: number) => Outcome[] | Promise<Outcome[]>;
}

export interface Figure {
  name: string;
  runs: number;
  rate: number;
  expected?: string;
  ok: boolean;
}

export function repeat(trial: (random: Random) => Outcome): Simulation['simulate'] {
  return (random, runs) => Array.from({ length: runs }, () => trial(random));
}

/** Within four binomial standard errors of the two runs together. */
function agrees(rate: number, runs: number, expected: string, referenceRuns: number): boolean {
  const rounding = 0.005 / 10 ** (expected.split('.')[1]?.length ?? 0);
  const reference = Number(expected) / 100;
  const likely = Math.min(1 - rounding, Math.max(rounding, reference));
  const error = Math.sqrt(likely * (1 - likely) * (1 / runs + 1 / referenceRuns));
  return Math.abs(rate - reference) <= 4 * error + rounding;
}

export async function figuresOf(simulation: Simulation, seed: number, scale: number): Promise<Figure[]> {
  const { expected, referenceRuns = 3000, exact } = simulation;
  const outcomes = await simulation.simulate(seededRandom(seed), Math.ceil(simulation.runs * scale));
  return [...new Set([...Object.keys(expected), ...Object.keys(outcomes[0] ?? {})])].map((name) => {
    const values = outcomes.flatMap((outcome) => outcome[name] ?? []).map(Number);
    const rate = values.reduce((total, value) => total + value, 0) / values.length;
    const runs = exact ? Infinity : values.length;
    const reference = expected[name];
    return {
      name,
      runs,
      rate,
      expected: reference,
      ok: !reference || agrees(rate, runs, reference, referenceRuns),
    };
  });
}
