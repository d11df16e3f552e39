import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Level } from '../../core/report/breakdown.js';
import type { Observations } from '../../core/report/observations.js';
import type { Breakdown, Report } from '../../core/report/schema.js';

export interface ReportOrder {
  observations: Observations;
  by?: string;
  levels?: Level[];
}

export type FullReport = Report & { breakdown?: Breakdown };

/** Builds one report. Its statistics take as long to load as DuckDB, so another thread loads them meanwhile. */
export function startReportThread(): (order: ReportOrder) => Promise<FullReport> {
  const worker = new Worker(new URL('report-worker.js', import.meta.url));
  return async (order) => {
    worker.postMessage(order);
    return ((await once(worker, 'message')) as [FullReport])[0];
  };
}
