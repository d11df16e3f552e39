import type { Test } from './method.js';
import { isCounts, sum } from './moments.js';
import { isFinal, type Mode } from './regime.js';
import { scoreTest } from './score.js';
import { differenceSkewness } from './skew.js';
import { type Arm, arms, type Pair, strataOf, stratifiedMean, type Stratum, unitsIn } from './strata.js';
import { welchTest } from './welch.js';

export const statuses = ['ok', 'no_data', 'too_few', 'no_variance', 'skewed'] as const;

/** Each reason to withhold a verdict, and the status that it shows as. */
export const obstacles = {
  empty: 'no_data',
  'few-units': 'too_few',
  'rare-event': 'too_few',
  constant: 'no_variance',
  skewed: 'skewed',
} as const satisfies Record<string, (typeof statuses)[number]>;

export type Obstacle = keyof typeof obstacles;

export interface Comparison {
  units: Record<Arm, number>;
  means: Record<Arm, number | null>;
  periodsDropped: number;
  outcome: Test | Obstacle;
}

export function minimumUnits(mode: Mode): number {
  return isFinal(mode) ? 20 : 100;
}

function isRare(pairs: readonly Pair[], smallerArm: number): boolean {
  const samples = pairs.flatMap(({ control, treatment }) => [control, treatment]);
  if (!samples.every(isCounts)) return false;
  const units = sum(samples.map(({ n }) => n));
  const events = sum(samples.map(({ x }) => x));
  return (Math.min(events, units - events) * smallerArm) / units < 5;
}

function outcomeOf(pairs: readonly Pair[], strata: readonly Stratum[], mode: Mode): Test | Obstacle {
  const smallerArm = Math.min(...arms.map((arm) => unitsIn(pairs, arm)));
  if (smallerArm === 0) return 'empty';
  if (smallerArm < minimumUnits(mode)) return 'few-units';
  if (isRare(pairs, smallerArm)) return 'rare-event';
  const only = pairs.length === 1 ? pairs[0] : undefined;
  if (only && isCounts(only.control) && isCounts(only.treatment))
    return scoreTest(only.control, only.treatment);
  if (strata.every(({ control, treatment }) => control.m2 + treatment.m2 === 0)) return 'constant';
  return Math.abs(differenceSkewness(strata)) > 0.2 ? 'skewed' : welchTest(strata);
}

/** Compares one variant with the control on one metric, over one or more allocation periods. */
export function compare(periods: readonly Pair[], mode: Mode): Comparison {
  const populated = periods.filter(({ control, treatment }) => control.n + treatment.n > 0);
  const usable = populated.filter(({ control, treatment }) => Math.min(control.n, treatment.n) >= 2);
  // With nothing usable there is no verdict, but the largest period still has means to show.
  const pairs = usable.length > 0 ? usable : populated.toSorted((a, b) => b.units - a.units).slice(0, 1);
  const strata = strataOf(pairs);
  const units = { control: unitsIn(pairs, 'control'), treatment: unitsIn(pairs, 'treatment') };
  const mean = (arm: Arm): number | null => (units[arm] > 0 ? stratifiedMean(strata, arm) : null);
  return {
    units,
    means: { control: mean('control'), treatment: mean('treatment') },
    periodsDropped: populated.length - pairs.length,
    outcome: outcomeOf(pairs, strata, mode),
  };
}
