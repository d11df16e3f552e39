import type { Run } from '../../core/experiment/run.js';
import type { Observed } from '../../core/query/experiment/tally.js';
import { buildReport } from '../../core/report/report.js';
import type { Report } from '../../core/report/schema.js';
import type { Result } from './results.schemas.js';

/** A report that stays valid however often it is read. */
export function runningReport(observed: Observed, { plan }: Run, ended = false): Report {
  return buildReport({
    ...observed,
    mode: plan ? 'hybrid_running' : 'sequential',
    plannedUnits: plan?.units,
    ended,
  });
}

export function finalReport(observed: Observed): Report {
  return buildReport({ ...observed, mode: 'hybrid_final' });
}

export function progressOf({ plan, startedAt, endedAt }: Run, units: number, now: Date): Result['progress'] {
  const start = Date.parse(startedAt);
  const elapsed = (endedAt === null ? now.getTime() : Date.parse(endedAt)) - start;
  const bySize = plan?.units ? units / plan.units : 0;
  const byDate = plan?.date ? elapsed / (Date.parse(plan.date) - start) : 0;
  return {
    units,
    plannedUnits: plan?.units ?? null,
    plannedDate: plan?.date ?? null,
    fraction: plan && Math.min(1, Math.max(0, bySize, byDate)),
  };
}
