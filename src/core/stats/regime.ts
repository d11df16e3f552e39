import { criticalValue, twoSidedP } from './distributions.js';

export const modes = ['fixed', 'hybrid_running', 'hybrid_final', 'sequential'] as const;

export type Mode = (typeof modes)[number];

/** How often the data may be looked at, which decides how much evidence a verdict needs. */
export interface Regime {
  mode: Mode;
  /** The false positive rate, two-sided. */
  alpha: number;
  /** The units planned for the two variants compared. The running modes are most sensitive there. */
  plannedUnits: number;
}

/** A test statistic, with Student's degrees of freedom or, without them, a normal reference. */
export interface Statistic {
  z: number;
  df?: number;
  /** In the two variants compared. */
  units: number;
}

export const defaultAlpha = 0.05;
export const defaultPlannedUnits = 20_000;

/** The share of alpha that each mode may spend. */
export const shares = { fixed: 1, hybrid_running: 0.2, hybrid_final: 0.8, sequential: 1 } as const;

export function isFinal(mode: Mode): boolean {
  return mode === 'fixed' || mode === 'hybrid_final';
}

/** Time on the clock of the asymptotic confidence sequence (Waudby-Smith et al.). */
function sequenceTime({ mode, alpha, plannedUnits }: Regime, units: number): number {
  const surprise = -2 * Math.log(shares[mode] * alpha);
  return (units / plannedUnits) * (surprise + Math.log1p(surprise));
}

export function pValue(regime: Regime, { z, df, units }: Statistic): number {
  const time = sequenceTime(regime, units);
  const p = isFinal(regime.mode)
    ? twoSidedP(z, df)
    : Math.sqrt(time + 1) * Math.exp((-(z ** 2) * time) / (2 * (time + 1)));
  return Math.min(1, p / shares[regime.mode]);
}

/** The size of `z` at which `pValue` equals `level`. */
export function critical(regime: Regime, { df, units }: Statistic, level: number): number {
  const spent = shares[regime.mode] * level;
  if (isFinal(regime.mode)) return criticalValue(spent, df);
  const time = sequenceTime(regime, units);
  return Math.sqrt(((time + 1) / time) * Math.log((time + 1) / spent ** 2));
}
