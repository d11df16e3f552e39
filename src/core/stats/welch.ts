import type { Contrast } from './contrast.js';
import { fiellerInterval } from './fieller.js';
import type { Test } from './method.js';

/** Welch's t test of any two estimates. */
export function welchTest({ control, treatment, covariance, error, df }: Contrast, units: number): Test {
  const difference = treatment.mean - control.mean;
  return {
    z: difference / error,
    df,
    units,
    intervals: (critical) => ({
      difference: [difference - critical * error, difference + critical * error],
      lift: fiellerInterval(control, treatment, covariance, critical),
    }),
  };
}
