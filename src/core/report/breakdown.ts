import { benjaminiHochberg } from '../stats/corrections.js';
import { heterogeneity } from '../stats/heterogeneity.js';
import { sum } from '../stats/moments.js';
import { defaultAlpha } from '../stats/regime.js';
import { mismatchThreshold } from '../stats/sample-ratio.js';
import { summariseBreakdown } from './breakdown-summary.js';
import { enrolmentOf, sampleRatioOf, withoutStrays } from './health.js';
import { type Member, membersOf } from './members.js';
import { correct, metricReport } from './metrics.js';
import type { Observations } from './observations.js';
import type { Breakdown } from './schema.js';

/** The units that had one value of a dimension at their first exposure. All levels list the same metrics and variants. */
export interface Level {
  value: string | null;
  /** Its `plannedUnits` are those of the whole experiment. */
  observations: Observations;
}

function unitsOf({ periods }: Observations): number {
  return sum(periods.flatMap(({ cells }) => cells.map(({ units }) => units)));
}

function heterogeneityOf(families: readonly Member[][]): Breakdown['heterogeneity'] {
  const tests = families.map((family) =>
    heterogeneity(
      family.flatMap(({ p, contrast }) =>
        p === null || !contrast
          ? []
          : { mean: contrast.treatment.mean - contrast.control.mean, variance: contrast.error ** 2 },
      ),
    ),
  );
  const { adjusted } = benjaminiHochberg(
    tests.map((test) => test?.p ?? null),
    defaultAlpha,
  );
  return families.map(([member], at) => ({
    metric: member?.goal.key ?? '',
    variant: member?.names.treatment ?? '',
    ...(tests[at] ?? { q: null, df: null, p: null }),
    adjustedP: adjusted[at] ?? null,
    differs: (adjusted[at] ?? 1) < defaultAlpha,
  }));
}

/** Each comparison at each level, in the order given. One comparison's levels are a family. */
export function buildBreakdown(dimension: string, given: readonly Level[]): Breakdown {
  const total = sum(given.map(({ observations }) => unitsOf(observations)));
  const parts = given.map(({ value, observations: whole }) => {
    const plannedUnits =
      whole.plannedUnits && (whole.plannedUnits * Math.max(1, unitsOf(whole))) / Math.max(1, total);
    const observations = withoutStrays({ ...whole, plannedUnits });
    return { value, observations, members: membersOf(observations) };
  });
  const families = (parts[0]?.members ?? []).map((_, at) =>
    parts.flatMap(({ members }) => members[at] ?? []),
  );
  const reports = new Map(families.flatMap((family) => [...correct(family, benjaminiHochberg).reports]));

  const levels = parts.map(({ value, observations, members }) => {
    const { p, ok } = sampleRatioOf(observations);
    return {
      value,
      units: unitsOf(observations),
      variants: enrolmentOf(observations),
      sampleRatio: { p, ok: ok || p * parts.length >= mismatchThreshold },
      metrics: observations.goals.map((goal) =>
        metricReport(
          goal,
          members.filter((member) => member.goal === goal).flatMap((member) => reports.get(member) ?? []),
        ),
      ),
    };
  });
  const breakdown = { dimension, levels, heterogeneity: heterogeneityOf(families) };
  return { ...breakdown, summary: summariseBreakdown(breakdown) };
}
