import { normalBelow, normalDensity } from './distributions.js';
import type { MeanEstimate } from './fieller.js';
import { sum } from './moments.js';

const reach = 8;
const mostSteps = 20_000;

/** The trapezoid rule, which is all but exact on a smooth integrand once a step is under its sharpest bend. */
function chanceOfBest(arm: MeanEstimate, rivals: readonly MeanEstimate[]): number {
  const sharpest = Math.sqrt(
    Math.min(arm.variance, ...rivals.map(({ variance }) => variance)) / arm.variance,
  );
  const steps = Math.min(mostSteps, Math.ceil((8 * reach * Math.sqrt(rivals.length + 1)) / sharpest));
  const step = (2 * reach) / steps;
  let total = 0;
  for (let at = 0; at <= steps; at++) {
    const y = at * step - reach;
    const beats = ({ mean, variance }: MeanEstimate): number =>
      normalBelow((arm.mean - mean + y * Math.sqrt(arm.variance)) / Math.sqrt(variance));
    total += rivals.reduce((chance, rival) => chance * beats(rival), normalDensity(y));
  }
  return total * step;
}

/** Each arm's chance of having the highest mean. Every variance must be above 0. */
export function chancesOfBest(arms: readonly MeanEstimate[]): number[] {
  const chances = arms.map((arm, at) => chanceOfBest(arm, arms.toSpliced(at, 1)));
  return chances.map((chance) => chance / sum(chances));
}

/** Weights that add up to 1. Each arm keeps `floor`, and the rest follows its chance of being the best. */
export function thompsonWeights(arms: readonly MeanEstimate[], floor = 0.2 / arms.length): number[] {
  return chancesOfBest(arms).map((chance) => floor + (1 - arms.length * floor) * chance);
}
