import { parentPort } from 'node:worker_threads';
import { buildBreakdown } from '../../core/report/breakdown.js';
import { buildReport } from '../../core/report/report.js';
import type { ReportOrder } from './report-thread.js';

parentPort?.once('message', ({ observations, by = '', levels }: ReportOrder) =>
  parentPort?.postMessage({
    ...buildReport(observations),
    ...(levels && { breakdown: buildBreakdown(by, levels) }),
  }),
);
