import { filterOf, type Noise } from './noise.js';

/** Generalised least squares under one kind of noise. Points of weight 0 are predicted but not fitted. */
export class Regression {
  readonly spreads: Float64Array;
  readonly leverages: Float64Array;
  readonly freedom: number;
  private readonly whiten: (column: ArrayLike<number>) => Float64Array;
  private readonly basis: Float64Array[] = [];
  private logDeterminant = 0;

  constructor(
    readonly noise: Noise,
    readonly weights: Float64Array,
    columns: readonly (readonly number[])[],
  ) {
    ({ spreads: this.spreads, whiten: this.whiten } = filterOf(noise, weights));
    this.leverages = new Float64Array(weights.length);
    for (const column of columns) {
      const rest = this.residuals(column);
      const squares = this.dot(rest, rest);
      if (squares < 1e-9) continue;
      for (let at = 0; at < rest.length; at++) this.leverages[at]! += (rest[at]! /= Math.sqrt(squares)) ** 2;
      this.basis.push(rest);
      this.logDeterminant += Math.log(squares);
    }
    weights.forEach((weight, at) => (this.logDeterminant += 2 * weight * Math.log(this.spreads[at]!)));
    this.freedom = this.dot(weights, weights) - this.basis.length;
  }

  /** Whitened, by Gram-Schmidt. */
  residuals(column: ArrayLike<number>): Float64Array {
    const rest = this.whiten(column);
    for (const direction of this.basis) {
      const slope = this.dot(rest, direction);
      for (let at = 0; at < rest.length; at++) rest[at]! -= slope * direction[at]!;
    }
    return rest;
  }

  dot(a: Float64Array, b: Float64Array): number {
    let sum = 0;
    for (let at = 0; at < a.length; at++) sum += this.weights[at]! * a[at]! * b[at]!;
    return sum;
  }

  /** The log of the restricted likelihood times the prior, given the residuals' sum of squares. */
  evidence(squares: number): number {
    return Math.log(this.noise.prior) - (this.logDeterminant + this.freedom * Math.log(squares)) / 2;
  }
}
