import { posterior } from '../stats/bayes.js';
import type { Verdict } from '../stats/decision.js';
import { guardrailState } from '../stats/guardrail.js';
import type { Intervals } from '../stats/method.js';
import { obstacles } from '../stats/obstacles.js';
import { critical } from '../stats/regime.js';
import { explain } from './explanation.js';
import type { Member } from './members.js';
import type { ComparisonReport } from './schema.js';

function intervalsAt({ outcome, regime }: Member, level: number): Intervals | null {
  return typeof outcome === 'string' ? null : outcome.intervals(critical(regime, outcome, level));
}

function effectsOf(
  { means }: Member,
  intervals: Intervals | null,
): Pick<ComparisonReport, 'difference' | 'lift'> {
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

function beliefOf({
  outcome,
  contrast,
  goal,
}: Member): Pick<ComparisonReport, 'chanceToBeat' | 'expectedLoss'> {
  if (typeof outcome === 'string' || !contrast) return { chanceToBeat: null, expectedLoss: null };
  const gain = (contrast.treatment.mean - contrast.control.mean) * (goal.direction === 'increase' ? 1 : -1);
  const { chanceToBeat, lossIfShip, lossIfKeep } = posterior(gain, contrast.error);
  return { chanceToBeat, expectedLoss: { ifShip: lossIfShip, ifKeep: lossIfKeep } };
}

function adjustmentOf({ adjustment, contrast, goal }: Member): ComparisonReport['adjustment'] {
  if (!adjustment || !contrast) return null;
  const { covariatesUsed, unadjusted } = adjustment;
  return {
    covariates: covariatesUsed.map((at) => goal.covariates?.[at] ?? `covariate ${at + 1}`),
    varianceSaved: contrast.error < unadjusted.error ? 1 - (contrast.error / unadjusted.error) ** 2 : 0,
    controlMean: unadjusted.control.mean,
    mean: unadjusted.treatment.mean,
  };
}

/** `adjustedP` and `level` come from the correction of the member's family. */
export function comparisonReport(member: Member, adjustedP: number | null, level: number): ComparisonReport {
  const { goal, names, outcome, units, means, regime, p, periodsDropped } = member;
  const intervals = intervalsAt(member, regime.alpha);
  const alone = effectsOf(member, intervals);
  const adjusted = level === regime.alpha ? alone : effectsOf(member, intervalsAt(member, level));
  const guardrail = { margin: goal.margin, higherIsBetter: goal.direction === 'increase' };
  return {
    variant: names.treatment,
    status: typeof outcome === 'string' ? obstacles[outcome] : 'ok',
    explanation: explain(member, typeof alone.lift?.lower === 'number'),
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
    guardrail: goal.role === 'guardrail' ? guardrailState(guardrail, intervals, means.control ?? 0) : null,
    ...beliefOf(member),
    adjustment: adjustmentOf(member),
  };
}
