export interface Scale {
  readonly forward: (value: number) => number;
  readonly back: (scaled: number) => number;
  /** The log of its prior. */
  readonly preference: number;
}

/**
 * The scales on which seasons and errors may add up: the plain one and, for positive values, roots and logarithms. Each
 * is relative to the values' size (as in Box and Cox), so that likelihoods can be compared between them.
 */
export function scalesFor(values: readonly number[]): Scale[] {
  const isPositive = values.every((value) => value > 0);
  const size = isPositive
    ? Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length)
    : Math.max(...values.map(Math.abs)) || 1;
  const plain = { forward: (value: number) => value / size, back: (scaled: number) => scaled * size };
  if (!isPositive) return [{ ...plain, preference: 0 }];
  return [
    { ...plain, preference: 1 },
    {
      forward: (value) => 2 * Math.sqrt(value / size),
      back: (scaled) => size * (Math.max(scaled, 0) / 2) ** 2,
      preference: 0.5,
    },
    { forward: (value) => Math.log(value / size), back: (scaled) => size * Math.exp(scaled), preference: 0 },
  ];
}
