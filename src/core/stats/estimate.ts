import type { MetricType } from './method.js';
import { columnOf, type Comoments, isComoments, isQuantile, momentsOf, type Sample } from './moments.js';
import { entry, type Matrix } from './matrix.js';
import { quantileVariance } from './quantile.js';

/** One variant's value of a metric in one period. */
export interface ArmEstimate {
  mean: number;
  /** The variance of `mean` that this variant's units alone cause. */
  noise: number;
  /** Of `noise`. Infinite where the reference is normal. */
  df: number;
}

/** How many units of equal denominator would tell as much as these do. */
export function effectiveUnits(sample: Sample, type: MetricType): number {
  if (isQuantile(sample)) return sample.effectiveN;
  if (type !== 'ratio' || !isComoments(sample) || sample.n === 0) return sample.n;
  const { n, mean, m2 } = columnOf(sample, 1);
  return mean > 0 ? n / (1 + m2 / (n * mean ** 2)) : 0;
}

/** The co-moments, with 0 for every column that varies only by rounding. */
export function cleanComoments(sample: Comoments): Matrix {
  const varies = sample.means.map((_, at) => columnOf(sample, at).m2 > 0);
  return sample.comoments.map((row, a) => row.map((value, b) => (varies[a] && varies[b] ? value : 0)));
}

/** What `covariates` columns leave of a sample: its means at their overall average, and its residual co-moments. */
export interface Fit {
  means: readonly number[];
  residuals: Matrix;
  covariates: number;
}

/** The delta method. A mean is the ratio whose denominator is 1. Null unless the denominator is above 0. */
export function fittedEstimate(sample: Comoments, type: MetricType, fit: Fit): ArmEstimate | null {
  const { means, residuals, covariates } = fit;
  const denominator = type === 'ratio' ? (means[1] ?? 0) : 1;
  if (denominator <= 0) return null;
  const mean = (means[0] ?? 0) / denominator;
  const ofDenominator =
    type === 'ratio' ? mean ** 2 * entry(residuals, 1, 1) - 2 * mean * entry(residuals, 0, 1) : 0;
  const squares = entry(residuals, 0, 0) + ofDenominator;
  const freedom = Math.max(1, sample.n - 1 - covariates);
  const isRoundingNoise = squares <= 1e-12 * entry(sample.comoments, 0, 0);
  return {
    mean,
    noise: isRoundingNoise ? 0 : squares / denominator ** 2 / (sample.n * freedom),
    df: Math.max(1, effectiveUnits(sample, type) - 1 - covariates),
  };
}

/** Without regard to covariates. Null if there is nothing to estimate from. */
export function plainEstimate(sample: Sample, type: MetricType): ArmEstimate | null {
  if (sample.n === 0) return null;
  if (isQuantile(sample)) {
    return sample.effectiveN > 0
      ? { mean: sample.value, noise: quantileVariance(sample), df: Infinity }
      : null;
  }
  if (type === 'ratio' && isComoments(sample)) {
    return fittedEstimate(sample, type, {
      means: sample.means,
      residuals: cleanComoments(sample),
      covariates: 0,
    });
  }
  const { n, mean, m2 } = momentsOf(sample);
  const df = Math.max(1, n - 1);
  return { mean, noise: m2 / (n * df), df };
}
