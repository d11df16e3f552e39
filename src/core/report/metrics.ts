import { compare, type Comparison, obstacles } from '../stats/comparison.js';
import type { Verdict } from '../stats/decision.js';
import { holm } from '../stats/holm.js';
import { type Sample, sum } from '../stats/moments.js';
import { critical, defaultAlpha, defaultPlannedUnits, pValue, type Regime } from '../stats/regime.js';
import { explain } from './explanation.js';
import type { Goal, Observations } from './observations.js';
import type { ComparisonReport, MetricReport } from './schema.js';

type Effects = Pick<ComparisonReport, 'difference' | 'lift'>;

interface Member extends Comparison {
  goal: Goal;
  variant: string;
  regime: Regime;
  p: number | null;
  /** A variant that never had a weight tests nothing, so the others do not pay for it. */
  inFamily: boolean;
}

/** The first period's weights say how much of the plan falls to a pair; later weights must not move it. */
function plannedUnitsOf({ plannedUnits, periods }: Observations, pair: readonly number[]): number {
  const weights = periods.find((period) => pair.every((position) => period.weights[position]))?.weights;
  if (plannedUnits === undefined || !weights) return defaultPlannedUnits;
  return (plannedUnits * sum(pair.map((position) => weights[position] ?? 0))) / sum(weights);
}

function memberOf(observations: Observations, goal: Goal, variant: string): Member {
  const { variants, goals, periods, mode } = observations;
  const [control, treatment] = [variants.indexOf(observations.control), variants.indexOf(variant)];
  const pairs = periods.map(({ cells }) => {
    const sample = (position: number): Sample =>
      cells[position]?.samples[goals.indexOf(goal)] ?? { n: 0, x: 0 };
    return {
      units: sum(cells.map(({ units }) => units)),
      control: sample(control),
      treatment: sample(treatment),
    };
  });
  const regime = {
    mode,
    alpha: defaultAlpha,
    plannedUnits: plannedUnitsOf(observations, [control, treatment]),
  };
  const comparison = compare(pairs, mode);
  const p = typeof comparison.outcome === 'string' ? null : pValue(regime, comparison.outcome);
  return {
    ...comparison,
    goal,
    variant,
    regime,
    p,
    inFamily: periods.some(({ weights }) => weights[treatment]),
  };
}

function effectsAt({ means, outcome, regime }: Member, level: number): Effects {
  const intervals = typeof outcome === 'string' ? null : outcome.intervals(critical(regime, outcome, level));
  const estimate =
    means.control === null || means.treatment === null ? null : means.treatment - means.control;
  const lift = estimate === null ? NaN : estimate / Math.abs(means.control ?? 0);
  return {
    difference: {
      estimate,
      lower: intervals?.difference[0] ?? null,
      upper: intervals?.difference[1] ?? null,
    },
    lift: Number.isFinite(lift)
      ? { estimate: lift, lower: intervals?.lift?.[0] ?? null, upper: intervals?.lift?.[1] ?? null }
      : null,
  };
}

function verdictOf({ outcome, goal, regime }: Member, adjustedP: number | null): Verdict {
  if (typeof outcome === 'string' || adjustedP === null) return 'no_verdict';
  if (adjustedP >= regime.alpha) return 'flat';
  return outcome.z > 0 === (goal.direction === 'increase') ? 'better' : 'worse';
}

function reportOf(
  member: Member,
  control: string,
  adjustedP: number | null,
  level: number,
): ComparisonReport {
  const { variant, outcome, units, means, regime, p, periodsDropped } = member;
  const alone = effectsAt(member, regime.alpha);
  const adjusted = level === regime.alpha ? alone : effectsAt(member, level);
  const hasLiftInterval = typeof alone.lift?.lower === 'number';
  return {
    variant,
    status: typeof outcome === 'string' ? obstacles[outcome] : 'ok',
    explanation: explain(member, { control, treatment: variant }, regime.mode, hasLiftInterval),
    controlUnits: units.control,
    units: units.treatment,
    controlMean: means.control,
    mean: means.treatment,
    p,
    ...alone,
    adjustedP,
    adjustedDifference: adjusted.difference,
    adjustedLift: adjusted.lift,
    verdict: verdictOf(member, adjustedP),
    periodsDropped,
  };
}

/** Compares every variant with the control on every goal, as one family. */
export function compareGoals(observations: Observations): { metrics: MetricReport[]; adjustedLevel: number } {
  const { goals, variants, control } = observations;
  const treatments = variants.filter((variant) => variant !== control);
  const members = goals.flatMap((goal) => treatments.map((variant) => memberOf(observations, goal, variant)));
  const family = members.filter(({ inFamily }) => inFamily);
  const { adjusted, level } = holm(
    family.map(({ p }) => p),
    defaultAlpha,
  );
  const metrics = goals.map((goal) => ({
    key: goal.key,
    name: goal.name ?? goal.key,
    type: goal.type,
    direction: goal.direction,
    comparisons: members
      .filter((member) => member.goal === goal)
      .map((member) => reportOf(member, control, adjusted[family.indexOf(member)] ?? null, level)),
  }));
  return { metrics, adjustedLevel: level };
}
