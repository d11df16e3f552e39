import { DateTime } from 'luxon';
import type { Run } from '../../core/experiment/run.js';
import { DAY_MS } from '../../core/metric/duration.js';
import type { Tally } from '../../core/query/experiment/tally.js';
import type { Report } from '../../core/report/schema.js';
import { daysLeft } from '../../core/stats/days-left.js';
import { sum } from '../../core/stats/moments.js';
import { waitOf } from '../../core/steering/wait.js';
import type { Result } from './results.schemas.js';
import type { RunStudy } from './studies.js';

type Progress = Result['progress'];

/** A guardrail without a verdict at the one final look would stay open for good, so the look waits for guardrails too. */
function isDeciding({ role }: { role?: string }): boolean {
  return role !== 'exploratory';
}

function longestWait({ metrics }: RunStudy): number {
  return waitOf(metrics.filter(isDeciding));
}

/** When the units that came by the planned date have finished their windows. */
export function plannedLook(study: RunStudy): number {
  const date = study.run.plan?.date;
  return date ? Date.parse(date) + longestWait(study) : Infinity;
}

/** Only units that have finished the windows of all goals and guardrails count towards the plan. */
export function progressOf(study: RunStudy, { variants, metrics }: Report): Progress {
  const { plan, startedAt, endedAt } = study.run;
  const units = sum(variants.map((variant) => variant.units));
  const pending = Math.max(0, ...metrics.filter(isDeciding).map((metric) => metric.pending));
  const finishedUnits = Math.max(0, units - pending);
  const start = Date.parse(startedAt);
  const elapsed = (endedAt === null ? study.asOf.getTime() : Date.parse(endedAt)) - start;
  const bySize = plan?.units ? finishedUnits / plan.units : 0;
  return {
    units,
    finishedUnits,
    plannedUnits: plan?.units ?? null,
    plannedDate: plan?.date ?? null,
    fraction: plan && Math.min(1, Math.max(0, bySize, elapsed / (plannedLook(study) - start))),
    daysLeft: null,
  };
}

/**
 * Units without a single event are likely an import whose events are still to come, and would waste the look. So would a
 * metric that cannot be read.
 */
export function isLookDue(study: RunStudy, { fraction }: Progress, { events }: Tally): boolean {
  const isEarly = events === 0 && study.asOf.getTime() < plannedLook(study);
  const isWhole = study.metrics.every(({ fault }) => fault === undefined);
  return fraction === 1 && !isEarly && isWhole && !study.run.planChanged && !study.shipment;
}

/** The bounds of the last seven full days. Those before the end of a pause of an hour or more would understate the pace. */
export function lastMidnights({ pauses }: Run, now: Date, zone: string): Date[] {
  const today = DateTime.fromJSDate(now, { zone });
  return Array.from({ length: 8 }, (_, at) =>
    today
      .minus({ days: 7 - at })
      .startOf('day')
      .toJSDate(),
  ).filter((midnight) =>
    pauses.every(
      ({ from, to }) => Date.parse(to) - Date.parse(from) < DAY_MS / 24 || midnight >= new Date(to),
    ),
  );
}

/** Until the nearer bound of the plan brings the final look. */
export function daysLeftOf(
  study: RunStudy,
  { units, plannedUnits }: Progress,
  intake: readonly number[],
): number | null {
  const wait = longestWait(study) / DAY_MS;
  const bySize = (planned: number): number => {
    if (units < planned) return (daysLeft(planned, units, intake) ?? Infinity) + wait;
    const sinceReached = sum(intake) > 0 ? ((units - planned) * intake.length) / sum(intake) : 0;
    return wait - sinceReached;
  };
  const byDate = (plannedLook(study) - study.asOf.getTime()) / DAY_MS;
  const days = Math.min(byDate, plannedUnits === null ? Infinity : bySize(plannedUnits));
  return Number.isFinite(days) ? Math.max(1, Math.ceil(days)) : null;
}
