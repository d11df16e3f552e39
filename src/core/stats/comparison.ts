import { type Contrast, contrastOf } from './contrast.js';
import { effectiveUnits, plainEstimate } from './estimate.js';
import type { Estimand, MetricType, Test } from './method.js';
import { countsOf, sum } from './moments.js';
import { type Obstacle, scarcityOf } from './obstacles.js';
import type { Mode } from './regime.js';
import { scoreTest } from './score.js';
import { differenceSkewness } from './skew.js';
import { adjusted, type Arm, type Pair, strataOf, type Stratum, unitsIn } from './strata.js';
import { welchTest } from './welch.js';

export interface Comparison {
  units: Record<Arm, number>;
  /** Fewer than `units` where a ratio's denominators, or a quantile's events, are unevenly spread over them. */
  effectiveUnits: Record<Arm, number>;
  means: Record<Arm, number | null>;
  /** For a proportion, as a mean of zeros and ones. Null without a period that both variants share. */
  contrast: Contrast | null;
  /** Null when no covariate was used. */
  adjustment: { covariatesUsed: number[]; unadjusted: Contrast } | null;
  periodsDropped: number;
  outcome: Test | Obstacle;
}

function byArm<Value>(valueOf: (arm: Arm) => Value): Record<Arm, Value> {
  return { control: valueOf('control'), treatment: valueOf('treatment') };
}

function testOf(strata: readonly Stratum[], contrast: Contrast, type: MetricType): Test | Obstacle {
  const only = strata.length === 1 ? strata[0] : undefined;
  if (type === 'proportion' && only?.covariatesUsed.length === 0)
    return scoreTest(countsOf(only.pair.control), countsOf(only.pair.treatment));
  if (!contrast.isNoisy) return 'constant';
  if (Math.abs(differenceSkewness(strata)) > 0.2) return 'skewed';
  return welchTest(contrast, sum(strata.map(({ pair }) => pair.control.n + pair.treatment.n)));
}

function adjustmentOf(plain: readonly Stratum[], strata: readonly Stratum[]): Comparison['adjustment'] {
  if (strata.every(({ covariatesUsed }) => covariatesUsed.length === 0)) return null;
  const used = new Set(strata.flatMap(({ covariatesUsed }) => covariatesUsed));
  return { covariatesUsed: [...used].sort((a, b) => a - b), unadjusted: contrastOf(plain) };
}

/** Compares one variant with the control on one metric, over one or more allocation periods. */
export function compare(periods: readonly Pair[], estimand: Estimand, mode: Mode): Comparison {
  const { type } = estimand;
  const populated = periods.filter(({ control, treatment }) => control.n + treatment.n > 0);
  const plain = strataOf(populated, type);
  const strata = plain.map((stratum) => adjusted(stratum, type));
  const contrast = strata.length > 0 ? contrastOf(strata) : null;
  // With nothing usable there is no verdict, but the largest period still has means to show.
  const pairs = contrast
    ? strata.map(({ pair }) => pair)
    : populated.toSorted((a, b) => b.units - a.units).slice(0, 1);
  const means = byArm(
    (arm) => (contrast?.[arm] ?? (pairs[0] && plainEstimate(pairs[0][arm], type)))?.mean ?? null,
  );
  const effective = byArm((arm) => sum(pairs.map((pair) => effectiveUnits(pair[arm], type))));
  const obstacle =
    means.control === null || means.treatment === null
      ? 'empty'
      : scarcityOf(strata, Math.min(effective.control, effective.treatment), estimand, mode);
  return {
    units: byArm((arm) => unitsIn(pairs, arm)),
    effectiveUnits: effective,
    means,
    contrast,
    adjustment: adjustmentOf(plain, strata),
    periodsDropped: populated.length - pairs.length,
    outcome: obstacle ?? (contrast ? testOf(strata, contrast, type) : 'empty'),
  };
}
