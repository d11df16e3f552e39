/**
 * What a series has besides its trend and seasons: independent errors, on top of a level that keeps `memory` of its
 * last value and takes a random step whose variance is `drift` times theirs.
 */
export interface Noise {
  readonly memory: number;
  readonly drift: number;
  readonly prior: number;
}

/** From independent errors to a random walk. */
export const noises: readonly Noise[] = [
  { memory: 0, drift: 0, prior: 3 },
  ...[0.6, 0.9].flatMap((memory) => [0.3, 2, 30].map((drift) => ({ memory, drift, prior: 1 }))),
  ...[0.02, 0.2, 1, 4, 30].map((drift) => ({ memory: 1, drift, prior: 2 })),
];

export interface Filter {
  /** At each point, the standard deviation of a prediction from earlier points, in units of an error's. */
  readonly spreads: Float64Array;
  /** The errors of those predictions over their spreads, which are independent if this is the column's noise. */
  readonly whiten: (column: ArrayLike<number>) => Float64Array;
}

/** A Kalman filter, which learns nothing from a point whose weight is 0. */
export function filterOf({ memory, drift }: Noise, weights: Float64Array): Filter {
  const spreads = new Float64Array(weights.length);
  let variance = memory < 1 ? drift / (1 - memory ** 2) : drift;
  const gains = weights.map((weight, at) => {
    const gain = (weight * variance) / (variance + 1);
    spreads[at] = Math.sqrt(variance + 1);
    variance = memory ** 2 * variance * (1 - gain) + drift;
    return gain;
  });
  function whiten(column: ArrayLike<number>): Float64Array {
    const errors = new Float64Array(weights.length);
    for (let at = 0, level = 0; at < errors.length; at++) {
      const error = column[at]! - level;
      errors[at] = error / spreads[at]!;
      level = memory * (level + gains[at]! * error);
    }
    return errors;
  }
  return { spreads, whiten };
}
