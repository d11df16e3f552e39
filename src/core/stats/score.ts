import type { Interval, Test } from './method.js';
import type { Counts } from './moments.js';

/**
 * Where a decreasing function crosses 0, or the end of the range that is nearest to doing so. Regula falsi
 * (Illinois), which halves the range until it has a finite value on both sides.
 */
function rootOf(decreasing: (at: number) => number, low: number, high: number): number {
  let above = Infinity;
  let below = -Infinity;
  let previous = 0;
  let at = low;
  for (let step = 0; step < 200; step++) {
    const share = above / (above - below);
    at = low + (high - low) * (share > 0 && share < 1 ? share : 0.5);
    if (at <= low || at >= high) break;
    const value = decreasing(at);
    if (value > 0) {
      if (previous > 0) below /= 2;
      low = at;
      above = value;
    } else {
      if (previous < 0) above /= 2;
      high = at;
      below = value;
    }
    if (Math.abs(value) < 1e-10) break;
    previous = value;
  }
  return at;
}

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
