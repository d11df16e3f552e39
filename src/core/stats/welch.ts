import { fiellerInterval, type MeanEstimate } from './fieller.js';
import type { Test } from './method.js';
import { sum } from './moments.js';
import { type Arm, arms, stratifiedMean, type Stratum, unitsIn } from './strata.js';

function varianceWithin(stratum: Stratum, arm: Arm): number {
  const { n, m2 } = stratum[arm];
  return (stratum.share ** 2 * m2) / (n * (n - 1));
}

/** Welch's t test, post-stratified. With one stratum every term between strata is 0. */
export function welchTest(strata: readonly Stratum[]): Test {
  const total = sum(strata.map(({ units }) => units));
  const means = {
    control: stratifiedMean(strata, 'control'),
    treatment: stratifiedMean(strata, 'treatment'),
  };
  const offset = (stratum: Stratum, arm: Arm): number => stratum[arm].mean - means[arm];
  const between = (term: (stratum: Stratum) => number): number =>
    sum(strata.map((stratum) => stratum.share * term(stratum))) / total;
  const estimate = (arm: Arm): MeanEstimate => ({
    mean: means[arm],
    variance: sum(strata.map((s) => varianceWithin(s, arm))) + between((s) => offset(s, arm) ** 2),
  });

  const cells = strata.flatMap((s) => arms.map((arm) => ({ n: s[arm].n, variance: varianceWithin(s, arm) })));
  const within = sum(cells.map(({ variance }) => variance));
  const error = Math.sqrt(within + between((s) => (offset(s, 'treatment') - offset(s, 'control')) ** 2));
  const covariance = between((s) => offset(s, 'control') * offset(s, 'treatment'));
  const difference = means.treatment - means.control;
  return {
    z: difference / error,
    df: 1 / sum(cells.map(({ n, variance }) => (variance / within) ** 2 / (n - 1))),
    units: unitsIn(strata, 'control') + unitsIn(strata, 'treatment'),
    intervals: (critical) => ({
      difference: [difference - critical * error, difference + critical * error],
      lift: fiellerInterval(estimate('control'), estimate('treatment'), covariance, critical),
    }),
  };
}
