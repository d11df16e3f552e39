import { parentPort } from 'node:worker_threads';
import type { Observations } from '../../core/report/observations.js';
import { buildReport } from '../../core/report/report.js';

parentPort?.once('message', (observations: Observations) =>
  parentPort?.postMessage(buildReport(observations)),
);
