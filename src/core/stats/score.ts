import type { Interval, Test } from './method.js';
import type { Counts } from './moments.js';
import { rootOf } from './root.js';

function likelihoodSlope({ n, x }: Counts, rate: number): number {
  return (x > 0 ? x / rate : 0) - (x < n ? (n - x) / (1 - rate) : 0);
}

/** The Miettinen-Nurminen score test of two proportions, inverted for both intervals. */
export function scoreTest(control: Counts, treatment: Counts): Test {
  const units = control.n + treatment.n;
  const events = control.x + treatment.x;
  const controlRate = control.x / control.n;
  const treatmentRate = treatment.x / treatment.n;
  const variance = (rate: number, { n }: Counts): number =>
    (Math.max(0, rate * (1 - rate)) * units) / (units - 1) / n;

  const scoreOfDifference = (difference: number): number => {
    const rate = rootOf(
      (at) => likelihoodSlope(control, at) + likelihoodSlope(treatment, at + difference),
      Math.max(0, -difference),
      Math.min(1, 1 - difference),
    );
    const error = Math.sqrt(variance(rate + difference, treatment) + variance(rate, control));
    return (treatmentRate - controlRate - difference) / error;
  };

  const scoreOfRatio = (ratio: number): number => {
    const linear = ratio * (treatment.n + control.x) + control.n + treatment.x;
    const rate = (2 * events) / (linear + Math.sqrt(Math.max(0, linear ** 2 - 4 * units * ratio * events)));
    const error = Math.sqrt(variance(ratio * rate, treatment) + ratio ** 2 * variance(rate, control));
    return (treatmentRate - ratio * controlRate) / error;
  };

  const differenceInterval = (critical: number): Interval => [
    rootOf((at) => scoreOfDifference(at) - critical, -1, treatmentRate - controlRate),
    rootOf((at) => scoreOfDifference(at) + critical, treatmentRate - controlRate, 1),
  ];

  // A ratio has no upper end, so the search is over its logarithm.
  const liftAt = (score: number): number =>
    Math.expm1(rootOf((at) => scoreOfRatio(Math.exp(at)) - score, -64, 64));

  return {
    z: scoreOfRatio(1),
    units,
    intervals: (critical) => ({
      difference: differenceInterval(critical),
      lift: control.x === 0 ? null : [liftAt(critical), liftAt(-critical)],
    }),
  };
}
