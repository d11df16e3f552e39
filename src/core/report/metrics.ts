import { benjaminiHochberg, type Correction, type Family, holm } from '../stats/corrections.js';
import { defaultAlpha } from '../stats/regime.js';
import { comparisonReport } from './comparisons.js';
import { type Member, membersOf } from './members.js';
import type { Goal, Observations } from './observations.js';
import type { ComparisonReport, MetricReport } from './schema.js';

type Procedure = (family: Family, alpha: number) => Correction;

/** A correction would make harm harder to see, so guardrails have none. */
const uncorrected: Procedure = (family, alpha) => ({ adjusted: [...family], level: alpha });

/** The members' reports, in order, with allowance for one another. */
export function correct(
  members: readonly Member[],
  procedure: Procedure,
): { reports: Map<Member, ComparisonReport>; level: number } {
  const family = members.filter(({ inFamily }) => inFamily);
  const { adjusted, level } = procedure(
    family.map(({ p }) => p),
    defaultAlpha,
  );
  const reportOf = (member: Member): ComparisonReport =>
    comparisonReport(member, adjusted[family.indexOf(member)] ?? null, level);
  return { reports: new Map(members.map((member) => [member, reportOf(member)])), level };
}

export function metricReport(goal: Goal, comparisons: ComparisonReport[]): MetricReport {
  const { key, name = key, type, direction, role = 'goal', pending = 0, covariates = [] } = goal;
  const { level = null, margin = null, cap = null } = goal;
  return {
    key,
    name,
    type,
    role,
    level,
    margin,
    cap,
    pending,
    covariates: [...covariates],
    direction,
    comparisons,
  };
}

/** Compares every variant with the control on every metric. The metrics of each role are one family. */
export function compareMetrics(observations: Observations): {
  metrics: MetricReport[];
  adjustedLevel: number;
} {
  const members = membersOf(observations);
  const having = (role: Goal['role']): Member[] =>
    members.filter(({ goal }) => (goal.role ?? 'goal') === role);
  const families = {
    goal: correct(having('goal'), holm),
    guardrail: correct(having('guardrail'), uncorrected),
    exploratory: correct(having('exploratory'), benjaminiHochberg),
  };
  const metrics = observations.goals.map((goal) => {
    const { reports } = families[goal.role ?? 'goal'];
    return metricReport(
      goal,
      [...reports].filter(([member]) => member.goal === goal).map(([, report]) => report),
    );
  });
  return { metrics, adjustedLevel: families.goal.level };
}
