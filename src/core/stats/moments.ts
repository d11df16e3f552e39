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

/** What one variant's units did on one metric. Counts make the metric a proportion. */
export type Sample = Moments | Counts;

export function isCounts(sample: Sample): sample is Counts {
  return 'x' in sample;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function momentsOf(sample: Sample): Moments {
  const { n } = sample;
  if (n === 0) return { n, mean: 0, m2: 0, m3: 0 };
  if (isCounts(sample)) {
    const mean = sample.x / n;
    const m2 = sample.x * (1 - mean);
    return { n, mean, m2, m3: m2 * (1 - 2 * mean) };
  }
  const isRoundingNoise = sample.m2 <= 1e-24 * n * sample.mean ** 2;
  return isRoundingNoise ? { n, mean: sample.mean, m2: 0, m3: 0 } : sample;
}
