import type { Estimand } from './method.js';
import { countsOf, isQuantile, sum } from './moments.js';
import { isTied, leastTailUnits } from './quantile.js';
import { isFinal, type Mode } from './regime.js';
import { type Arm, arms, type Stratum } from './strata.js';

export const statuses = ['ok', 'no_data', 'too_few', 'tied', 'no_variance', 'skewed'] as const;

/** Each reason to withhold a verdict, and the status that it shows as. */
export const obstacles = {
  empty: 'no_data',
  'few-units': 'too_few',
  'rare-event': 'too_few',
  'thin-tail': 'too_few',
  tied: 'tied',
  constant: 'no_variance',
  skewed: 'skewed',
} as const satisfies Record<string, (typeof statuses)[number]>;

export type Obstacle = keyof typeof obstacles;

export const leastExpectedEvents = 5;

export function minimumUnits(mode: Mode): number {
  return isFinal(mode) ? 20 : 100;
}

/** The units that a variant needs for enough of them to lie beyond the quantile. */
export function unitsForTail(level = 0.5): number {
  // 1 - 0.9 falls just short of 0.1.
  return leastTailUnits / Math.min(level, 1 - level) - 1e-9;
}

function isRare(strata: readonly Stratum[], smallerArm: number): boolean {
  const units = sum(strata.map(({ pair }) => pair.control.n + pair.treatment.n));
  const events = sum(strata.map(({ pair }) => countsOf(pair.control).x + countsOf(pair.treatment).x));
  return (Math.min(events, units - events) * smallerArm) / units < leastExpectedEvents;
}

/** A brief period always has few values, and weighs too little to matter. */
function hasTies(strata: readonly Stratum[], arm: Arm): boolean {
  const tied = strata.filter(({ pair: { [arm]: sample } }) => isQuantile(sample) && isTied(sample));
  return sum(tied.map(({ share }) => share)) > 0.1;
}

/** Why there is too little to go on, if so. `smallerArm` counts effective units. */
export function scarcityOf(
  strata: readonly Stratum[],
  smallerArm: number,
  { type, level }: Estimand,
  mode: Mode,
): Obstacle | null {
  if (smallerArm < minimumUnits(mode)) return 'few-units';
  if (type === 'proportion') return isRare(strata, smallerArm) ? 'rare-event' : null;
  if (type !== 'quantile') return null;
  if (smallerArm < unitsForTail(level)) return 'thin-tail';
  return arms.some((arm) => hasTies(strata, arm)) ? 'tied' : null;
}
