import { compare, type Comparison } from '../stats/comparison.js';
import { type Sample, sum } from '../stats/moments.js';
import { defaultAlpha, defaultPlannedUnits, pValue, type Regime } from '../stats/regime.js';
import type { Arm, Pair } from '../stats/strata.js';
import type { Goal, Observations } from './observations.js';

/** One variant against the control on one metric, before any allowance for the other comparisons. */
export interface Member extends Comparison {
  goal: Goal;
  names: Record<Arm, string>;
  regime: Regime;
  p: number | null;
  /** A variant that never had a weight tests nothing, so the others do not pay for it. */
  inFamily: boolean;
}

const noSample: Sample = { n: 0, x: 0 };

export function treatmentsOf({ variants, control }: Observations): string[] {
  return variants.filter((variant) => variant !== control);
}

/** A period weighs by the units that have a value, so those still inside their window count for nothing. */
export function pairsOf(
  { variants, control, goals, periods }: Observations,
  goal: Goal,
  variant: string,
): Pair[] {
  return periods.map(({ cells }) => {
    const samples = variants.map((_, at) => cells[at]?.samples[goals.indexOf(goal)] ?? noSample);
    return {
      units: sum(samples.map(({ n }) => n)),
      control: samples[variants.indexOf(control)] ?? noSample,
      treatment: samples[variants.indexOf(variant)] ?? noSample,
      others: samples.filter((_, at) => variants[at] !== control && variants[at] !== variant),
    };
  });
}

/** The first period's weights say how much of the plan falls to a pair; later weights must not move it. */
export function regimeOf(
  { variants, control, periods, mode, plannedUnits }: Observations,
  variant: string,
): Regime {
  const pair = [variants.indexOf(control), variants.indexOf(variant)];
  const weights = periods.find((period) => pair.every((position) => period.weights[position]))?.weights;
  const planned =
    plannedUnits === undefined || !weights
      ? defaultPlannedUnits
      : (plannedUnits * sum(pair.map((position) => weights[position] ?? 0))) / sum(weights);
  return { mode, alpha: defaultAlpha, plannedUnits: planned };
}

export function memberOf(observations: Observations, goal: Goal, variant: string): Member {
  const { variants, control, periods, mode } = observations;
  const regime = regimeOf(observations, variant);
  const comparison = compare(pairsOf(observations, goal, variant), goal, mode);
  return {
    ...comparison,
    goal,
    names: { control, treatment: variant },
    regime,
    p: typeof comparison.outcome === 'string' ? null : pValue(regime, comparison.outcome),
    inFamily: periods.some(({ weights }) => weights[variants.indexOf(variant)]),
  };
}

/** Metric by metric, and within each in the order of the variants. */
export function membersOf(observations: Observations): Member[] {
  const treatments = treatmentsOf(observations);
  return observations.goals.flatMap((goal) =>
    treatments.map((variant) => memberOf(observations, goal, variant)),
  );
}
