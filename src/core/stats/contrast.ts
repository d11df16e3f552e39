import type { MeanEstimate } from './fieller.js';
import type { Arm, Stratum } from './strata.js';

/** Two variants' estimates over all periods, and the standard error of their difference. */
export interface Contrast extends Record<Arm, MeanEstimate> {
  covariance: number;
  error: number;
  /** Satterthwaite's. Absent where the reference is normal. */
  df?: number;
  /** Whether the units of either variant vary at all. */
  isNoisy: boolean;
}

/**
 * Post-stratification. Both variants weigh the periods alike, so a change of weights cannot pass for an effect.
 * With one stratum every term between strata is 0.
 */
export function contrastOf(strata: readonly Stratum[]): Contrast {
  const over = (term: (stratum: Stratum) => number): number =>
    strata.reduce((total, stratum) => total + term(stratum), 0);
  const units = over(({ pair }) => pair.units);
  const within = (term: (stratum: Stratum) => number): number => over((s) => s.share ** 2 * term(s));
  const between = (term: (stratum: Stratum) => number): number => over((s) => s.share * term(s)) / units;
  const means = {
    control: over((s) => s.share * s.control.mean),
    treatment: over((s) => s.share * s.treatment.mean),
  };
  const offset = (stratum: Stratum, arm: Arm): number => stratum[arm].mean - means[arm];
  const estimate = (arm: Arm): MeanEstimate => ({
    mean: means[arm],
    variance: within((s) => s[arm].noise + s.shared[arm]) + between((s) => offset(s, arm) ** 2),
  });

  const noise = within((s) => s.control.noise + s.treatment.noise);
  const ofSlopes = within(({ shared }) => Math.max(0, shared.control + shared.treatment - 2 * shared.both));
  const ofPeriods = between((s) => (offset(s, 'treatment') - offset(s, 'control')) ** 2);
  const unsteadiness = (s: Stratum, arm: Arm): number =>
    ((s.share ** 2 * s[arm].noise) / noise) ** 2 / s[arm].df;
  const df = 1 / over((s) => unsteadiness(s, 'control') + unsteadiness(s, 'treatment'));
  return {
    control: estimate('control'),
    treatment: estimate('treatment'),
    covariance: within((s) => s.shared.both) + between((s) => offset(s, 'control') * offset(s, 'treatment')),
    error: Math.sqrt(noise + ofSlopes + ofPeriods),
    df: Number.isFinite(df) ? df : undefined,
    isNoisy: noise > 0,
  };
}
