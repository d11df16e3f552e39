import { adjust } from './adjustment.js';
import { type ArmEstimate, plainEstimate } from './estimate.js';
import type { MetricType } from './method.js';
import { isComoments, type Sample, sum } from './moments.js';

export type Arm = 'control' | 'treatment';

/** Two variants in one allocation period. */
export interface Pair extends Record<Arm, Sample> {
  /** The period's units in all variants, which is its weight in the result. */
  units: number;
  /** The remaining variants, which have a say in the adjustment for covariates. */
  others?: readonly Sample[];
}

/** A period in which both variants have an estimate. */
export interface Stratum extends Record<Arm, ArmEstimate> {
  pair: Pair;
  share: number;
  /** What an adjustment adds to the variance of each estimate, and the covariance that it gives the two. */
  shared: Record<Arm | 'both', number>;
  covariatesUsed: readonly number[];
}

export const arms = ['control', 'treatment'] as const;

const unadjusted = { shared: { control: 0, treatment: 0, both: 0 }, covariatesUsed: [] };

/** Leaves out each period in which a variant has under 2 units or no estimate. */
export function strataOf(pairs: readonly Pair[], type: MetricType): Stratum[] {
  const strata: Stratum[] = [];
  for (const pair of pairs) {
    const control = plainEstimate(pair.control, type);
    const treatment = plainEstimate(pair.treatment, type);
    if (!control || !treatment || Math.min(pair.control.n, pair.treatment.n) < 2) continue;
    const { shared, covariatesUsed } = unadjusted;
    strata.push({ pair, share: 0, control, treatment, shared, covariatesUsed });
  }
  const total = sum(strata.map(({ pair }) => pair.units));
  for (const stratum of strata) stratum.share = stratum.pair.units / total;
  return strata;
}

/** The same stratum, where its covariates allow no adjustment. */
export function adjusted(stratum: Stratum, type: MetricType): Stratum {
  const { pair } = stratum;
  if (!isComoments(pair.control)) return stratum;
  const samples = [pair.control, pair.treatment, ...(pair.others ?? [])].filter(({ n }) => n > 0);
  const adjustment = samples.every(isComoments) ? adjust(samples, type) : null;
  const [control, treatment] = adjustment?.arms ?? [];
  if (!adjustment || !control || !treatment) return stratum;
  const { covariance, used } = adjustment;
  const shared = {
    control: covariance(control, control),
    treatment: covariance(treatment, treatment),
    both: covariance(control, treatment),
  };
  return { ...stratum, control, treatment, shared, covariatesUsed: used };
}

export function unitsIn(pairs: readonly Pair[], arm: Arm): number {
  return sum(pairs.map((pair) => pair[arm].n));
}
