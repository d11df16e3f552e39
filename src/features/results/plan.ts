import type { Run } from '../../core/experiment/run.js';
import type { Observed } from '../../core/query/experiment/tally.js';
import type { Observations } from '../../core/report/observations.js';
import { buildReport } from '../../core/report/report.js';
import type { Report } from '../../core/report/schema.js';
import { breachesIn } from '../../core/steering/harm.js';

/** For figures that stay valid however often they are read. */
export function runningObservations(observed: Observed, { plan }: Run): Observations {
  return { ...observed, mode: plan ? 'hybrid_running' : 'sequential', plannedUnits: plan?.units };
}

export function runningReport(observed: Observed, run: Run, ended = false): Report {
  return buildReport({ ...runningObservations(observed, run), ended });
}

/**
 * The report of the final look, with the metrics that were added since. Health and harm come before lift, so it is null
 * if only the later look fails a check or breaches a guardrail.
 */
export function finalReport(observed: Observed, running: Report): Report | null {
  const final = buildReport({ ...observed, mode: 'hybrid_final' });
  const isNews = breachesIn(running).some(({ variant }) =>
    final.variants.some(({ key, recommendation }) => key === variant && recommendation !== 'roll_back'),
  );
  if (final.health.ok && (!running.health.ok || isNews)) return null;
  const added = running.metrics
    .filter(({ key }) => !final.metrics.some((metric) => metric.key === key))
    .map((metric) => (metric.role === 'goal' ? { ...metric, role: 'exploratory' as const } : metric));
  return { ...final, metrics: [...final.metrics, ...added] };
}
