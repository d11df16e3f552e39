import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Observations } from '../../core/report/observations.js';
import type { Report } from '../../core/report/schema.js';

/** `buildReport`, for one call. Its statistics take as long to load as DuckDB, so another thread loads them meanwhile. */
export function startReportThread(): (observations: Observations) => Promise<Report> {
  const worker = new Worker(new URL('report-worker.js', import.meta.url));
  return async (observations) => {
    worker.postMessage(observations);
    return ((await once(worker, 'message')) as [Report])[0];
  };
}
