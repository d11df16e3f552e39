import type { Operator } from '../operator.js';
import { anomalies } from './anomalies.js';
import { compare } from './compare.js';
import { contribution } from './contribution.js';
import { distinguish } from './distinguish.js';
import { forecast } from './forecast.js';
import { funnel } from './funnel.js';
import { histogram } from './histogram.js';
import { retention } from './retention.js';
import { timeline } from './timeline.js';

export const operators: readonly Operator[] = [
  histogram,
  forecast,
  anomalies,
  compare,
  contribution,
  distinguish,
  funnel,
  retention,
  timeline,
];
