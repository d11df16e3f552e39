import { isDeepStrictEqual } from 'node:util';
import type { Run } from '../../core/experiment/run.js';
import type { StudiedMetric, Study } from '../../core/query/experiment/study.js';
import type { Observed } from '../../core/query/experiment/tally.js';
import type { Observations } from '../../core/report/observations.js';
import { buildReport } from '../../core/report/report.js';
import type { Report } from '../../core/report/schema.js';
import { breachesIn } from '../../core/steering/harm.js';
import type { FinalLook } from './final-look.entity.js';

/** For figures that stay valid however often they are read. */
export function runningObservations(observed: Observed, { plan }: Run): Observations {
  return { ...observed, mode: plan ? 'hybrid_running' : 'sequential', plannedUnits: plan?.units };
}

export function runningReport(observed: Observed, run: Run, ended = false): Report {
  const report = buildReport({ ...runningObservations(observed, run), ended });
  return run.switchback && report.variants.every(({ units }) => units === 0)
    ? {
        ...report,
        summary:
          'No block counts yet: that takes one that ran from its start to its end, with someone exposed in it.',
      }
    : report;
}

/** The metrics of the look that have since come to measure something else, or got another margin. */
export function redefinedSince(look: FinalLook, { metrics }: Study): StudiedMetric[] {
  const meaning = (metric: StudiedMetric): unknown =>
    JSON.parse(JSON.stringify({ ...metric, name: null, description: null, role: null, margin: null }));
  return look.metrics.filter((then) =>
    metrics.some(
      (now) =>
        now.key === then.key &&
        now.fault === undefined &&
        (!isDeepStrictEqual(meaning(now), meaning(then)) ||
          (now.role === then.role && now.margin !== then.margin)),
    ),
  );
}

/**
 * The report of the final look, with the metrics that were added or redefined since. It is null if its verdict rests on
 * a redefined metric. Health and harm come before lift, so it is also null if only the later look fails a check or
 * breaches a guardrail.
 */
export function finalReport(
  observed: Observed,
  running: Report,
  redefined: readonly StudiedMetric[],
): Report | null {
  if (redefined.some(({ role }) => role !== 'exploratory')) return null;
  const final = buildReport({ ...observed, mode: 'hybrid_final' });
  const isNews = breachesIn(running).some(({ variant }) =>
    final.variants.some(({ key, recommendation }) => key === variant && recommendation !== 'roll_back'),
  );
  if (final.health.ok && (!running.health.ok || isNews)) return null;
  const kept = final.metrics.filter(({ key }) => !redefined.some((metric) => metric.key === key));
  const added = running.metrics
    .filter(({ key }) => !kept.some((metric) => metric.key === key))
    .map((metric) => (metric.role === 'goal' ? { ...metric, role: 'exploratory' as const } : metric));
  return { ...final, metrics: [...kept, ...added] };
}
