import { type Moments, momentsOf, type Sample, sum } from './moments.js';

/** Two variants in one allocation period. */
export interface Pair {
  /** The period's units in all variants, which is its weight in the result. */
  units: number;
  control: Sample;
  treatment: Sample;
}

export type Arm = 'control' | 'treatment';

export interface Stratum extends Record<Arm, Moments> {
  units: number;
  share: number;
}

export const arms = ['control', 'treatment'] as const;

export function strataOf(pairs: readonly Pair[]): Stratum[] {
  const total = sum(pairs.map(({ units }) => units));
  return pairs.map(({ units, control, treatment }) => ({
    units,
    share: total > 0 ? units / total : 0,
    control: momentsOf(control),
    treatment: momentsOf(treatment),
  }));
}

/** Both variants weigh the periods alike, so a change of weights cannot pass for an effect. */
export function stratifiedMean(strata: readonly Stratum[], arm: Arm): number {
  return sum(strata.map((stratum) => stratum.share * stratum[arm].mean));
}

export function unitsIn(strata: readonly Record<Arm, Sample>[], arm: Arm): number {
  return sum(strata.map((stratum) => stratum[arm].n));
}
