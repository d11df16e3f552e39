/** `m2` and `m3` are the sums of squared and cubed distances from the mean. */
export interface Moments {
  n: number;
  mean: number;
  m2: number;
  m3: number;
}

/** `x` of `n` units had the event. */
export interface Counts {
  n: number;
  x: number;
}

/**
 * The columns are the outcome, then a ratio's denominator, then the covariates. `comoments` are the sums of
 * products of distances from the means, and `m3` is the outcome's.
 */
export interface Comoments {
  n: number;
  means: number[];
  comoments: number[][];
  m3: number;
}

/** `lo` and `hi` are the quantiles at the ends of a 95% interval around the level. `distinct` values lie from one to the other. */
export interface QuantileSample {
  n: number;
  effectiveN: number;
  value: number;
  lo: number;
  hi: number;
  distinct: number;
}

/** What one variant's units did on one metric. */
export type Sample = Counts | Moments | Comoments | QuantileSample;

export function isCounts(sample: Sample): sample is Counts {
  return 'x' in sample;
}

export function isComoments(sample: Sample): sample is Comoments {
  return 'comoments' in sample;
}

export function isQuantile(sample: Sample): sample is QuantileSample {
  return 'distinct' in sample;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function withoutRoundingNoise(moments: Moments): Moments {
  const { n, mean, m2 } = moments;
  return m2 <= 1e-24 * n * mean ** 2 ? { n, mean, m2: 0, m3: 0 } : moments;
}

/** One column by itself. Only the outcome's third moment is known. */
export function columnOf({ n, means, comoments, m3 }: Comoments, at: number): Moments {
  const m2 = comoments[at]?.[at] ?? 0;
  return withoutRoundingNoise({ n, mean: means[at] ?? 0, m2, m3: at === 0 ? m3 : 0 });
}

/** Of the outcome, or of a ratio's numerator. A quantile has none. */
export function momentsOf(sample: Sample): Moments {
  const { n } = sample;
  if (n === 0 || isQuantile(sample)) return { n, mean: 0, m2: 0, m3: 0 };
  if (isComoments(sample)) return columnOf(sample, 0);
  if (!isCounts(sample)) return withoutRoundingNoise(sample);
  const mean = sample.x / n;
  const m2 = sample.x * (1 - mean);
  return { n, mean, m2, m3: m2 * (1 - 2 * mean) };
}

/** For an outcome that is 0 or 1. */
export function countsOf(sample: Sample): Counts {
  return isCounts(sample) ? sample : { n: sample.n, x: Math.round(sample.n * momentsOf(sample).mean) };
}
