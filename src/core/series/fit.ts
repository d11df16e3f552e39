import { criticalValue } from '../stats/distributions.js';
import { noises } from './noise.js';
import { Regression } from './regression.js';
import { type Scale, scalesFor } from './scales.js';

export interface Band {
  readonly expected: number;
  readonly lower: number;
  readonly upper: number;
}

interface Candidate {
  readonly regression: Regression;
  readonly scale: Scale;
  readonly residuals: Float64Array;
  readonly squares: number;
  readonly evidence: number;
}

/** Keeps a series that is fitted exactly from having an infinite likelihood. */
const LEAST_SQUARES = 1e-18;

/**
 * A regression of a series on some columns, on the scale that suits it best. Its kind of noise is not known, so
 * predictions are averaged over all kinds by their likelihood, and the intervals allow for that doubt too.
 */
export class Fit {
  readonly freedom: number;
  private readonly best: Candidate;
  private readonly mixture: (Candidate & { share: number })[];

  constructor(
    private readonly values: readonly (number | null)[],
    columns: readonly (readonly number[])[],
  ) {
    const weights = Float64Array.from(values, (value) => Number(value !== null));
    const regressions = noises.map((noise) => new Regression(noise, weights, columns));
    const candidates = scalesFor(values.filter((value) => value !== null)).flatMap((scale) => {
      const scaled = values.map((value) => (value === null ? 0 : scale.forward(value)));
      return regressions.map((regression): Candidate => {
        const residuals = regression.residuals(scaled);
        const squares = Math.max(regression.dot(residuals, residuals), LEAST_SQUARES);
        const evidence = regression.evidence(squares) + scale.preference;
        return { regression, scale, residuals, squares, evidence };
      });
    });
    const best = candidates.reduce((a, b) => (b.evidence > a.evidence ? b : a));
    const rivals = candidates.filter(({ scale }) => scale === best.scale);
    const odds = rivals.map(({ evidence }) => Math.exp(evidence - best.evidence));
    const total = odds.reduce((a, b) => a + b);
    this.best = best;
    this.freedom = best.regression.freedom;
    this.mixture = rivals.map((rival, at) => ({ ...rival, share: odds[at]! / total }));
  }

  /** For each point, an interval of this level that does not rest on the point's own value. */
  bands(level: number): (at: number) => Band {
    const critical = criticalValue(1 - level, Math.max(this.freedom - 1, 1));
    const { back } = this.best.scale;
    return (at) => {
      const { mean, deviation } = this.predict(at);
      const reach = critical * deviation;
      return { expected: back(mean), lower: back(mean - reach), upper: back(mean + reach) };
    };
  }

  /** How many standard deviations a point's value is from its prediction. */
  surprise(at: number): number {
    const value = this.values[at] ?? null;
    if (value === null) return 0;
    const { mean, deviation } = this.predict(at);
    return Math.abs(this.best.scale.forward(value) - mean) / deviation;
  }

  /** By how much one more column would lower the sum of squares. */
  gain(column: readonly number[]): number {
    const { regression, residuals } = this.best;
    const rest = regression.residuals(column);
    return regression.dot(rest, residuals) ** 2 / Math.max(regression.dot(rest, rest), 1e-9);
  }

  private predict(at: number): { mean: number; deviation: number } {
    const value = this.values[at] ?? null;
    let [error, squared] = [0, 0];
    for (const { regression, residuals, squares, share } of this.mixture) {
      const [residual, leverage, spread] = [
        residuals[at]!,
        regression.leverages[at]!,
        regression.spreads[at]!,
      ];
      const inflation = value === null ? 1 + leverage : 1 / Math.max(1 - leverage, 1e-9);
      const miss = spread * residual * (value === null ? 1 : inflation);
      const variance =
        value === null
          ? squares / this.freedom
          : Math.max(squares - residual ** 2 * inflation, LEAST_SQUARES) / (this.freedom - 1);
      error += share * miss;
      squared += share * (miss ** 2 + spread ** 2 * inflation * variance);
    }
    return {
      mean: (value === null ? 0 : this.best.scale.forward(value)) - error,
      deviation: Math.sqrt(Math.max(squared - error ** 2, LEAST_SQUARES)),
    };
  }
}
