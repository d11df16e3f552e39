import type { Goal, Observations, Period } from '../../src/core/report/observations.js';
import { compare } from '../../src/core/stats/comparison.js';
import type { Estimand, Test } from '../../src/core/stats/method.js';
import type { Sample } from '../../src/core/stats/moments.js';
import { defaultAlpha, type Mode, pValue } from '../../src/core/stats/regime.js';
import type { Pair } from '../../src/core/stats/strata.js';

export const looks = 100;

export function hybridMode(look: number): Mode {
  return look < looks ? 'hybrid_running' : 'hybrid_final';
}

export function pairOf(control: Sample, treatment: Sample): Pair {
  return { units: control.n + treatment.n, control, treatment };
}

/** Null where the verdict is withheld. */
export function testOf(periods: readonly Pair[], estimand: Estimand, mode: Mode = 'fixed'): Test | null {
  const { outcome } = compare(periods, estimand, mode);
  return typeof outcome === 'string' ? null : outcome;
}

export function rejects(
  test: Test | null,
  mode: Mode = 'fixed',
  plannedUnits = 1,
  alpha = defaultAlpha,
): boolean {
  return test !== null && pValue({ mode, alpha, plannedUnits }, test) < alpha;
}

/** The variants are named by their position, and the first is the control. */
export function observationsOf(
  goals: Goal[],
  periods: Period[],
  mode: Mode,
  plannedUnits?: number,
): Observations {
  const variants = (periods[0]?.weights ?? []).map((_, at) => String(at));
  return { variants, control: '0', goals, periods, crossovers: 0, unknownVariants: [], mode, plannedUnits };
}

/** `samples` has a list for each variant, with a sample for each metric. */
export function periodOf(samples: Sample[][], weights = samples.map(() => 1)): Period {
  return { weights, cells: samples.map((own) => ({ units: own[0]?.n ?? 0, samples: own })) };
}
