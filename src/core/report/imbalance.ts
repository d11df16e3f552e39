import { firstCovariate } from '../stats/adjustment.js';
import { compare } from '../stats/comparison.js';
import { columnOf, isComoments, type Sample } from '../stats/moments.js';
import { pValue } from '../stats/regime.js';
import { listOf } from './figures.js';
import { pairsOf, regimeOf, treatmentsOf } from './members.js';
import type { Goal, Observations } from './observations.js';
import type { Health } from './schema.js';

type Imbalance = Health['imbalances'][number];

const threshold = 0.001;

/** A rare category, or a missing value's companion, is as skewed as a rare event and is tested as one. */
function covariateOf(sample: Sample, column: number): Sample {
  if (!isComoments(sample)) return { n: 0, x: 0 };
  const moments = columnOf(sample, column);
  const { n, mean, m2 } = moments;
  const isIndicator = Math.abs(m2 - n * mean * (1 - mean)) <= 1e-9 * m2;
  // The third moment is unknown. This is the least that values which are never negative can have.
  const m3 = isIndicator ? m2 * (1 - 2 * mean) : mean > 0 ? Math.max(0, m2 * (m2 / (n * mean) - mean)) : 0;
  return { ...moments, m3 };
}

function testsOf(observations: Observations, goal: Goal, variant: string): Imbalance[] {
  const pairs = pairsOf(observations, goal, variant);
  const regime = regimeOf(observations, variant);
  return (goal.covariates ?? []).flatMap((covariate, at) => {
    const column = firstCovariate(goal.type) + at;
    const before = pairs.map(({ units, control, treatment }) => ({
      units,
      control: covariateOf(control, column),
      treatment: covariateOf(treatment, column),
    }));
    const { outcome } = compare(before, { type: 'mean' }, regime.mode);
    return typeof outcome === 'string'
      ? []
      : { metric: goal.key, covariate, variant, p: pValue(regime, outcome) };
  });
}

/** Covariates are measured before exposure, so only chance or a fault in assignment can make them differ. */
export function imbalancesOf(observations: Observations): Imbalance[] {
  const tests = observations.goals.flatMap((goal) =>
    goal.covariates?.length
      ? treatmentsOf(observations).flatMap((variant) => testsOf(observations, goal, variant))
      : [],
  );
  return tests.filter(({ p }) => p * tests.length < threshold);
}

export function imbalanceWarning(imbalances: readonly Imbalance[]): string {
  const distinct = (field: 'variant' | 'covariate'): string =>
    listOf([...new Set(imbalances.map((each) => each[field]))]);
  return `Imbalance before the start: ${distinct('variant')} already differed from the control in ${distinct('covariate')}, by more than chance explains. Check that assignment is random, and that nothing measured after exposure is used as a covariate.`;
}
