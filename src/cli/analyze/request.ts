import { quoted } from '../../infra/files/names.js';
import type { DecimalMark } from '../../infra/files/number.js';
import { invalidOption, parseWeights } from '../weights.js';

export interface AnalyzeOptions {
  variant: string;
  control: string;
  metric: string[];
  unit?: string;
  lowerIsBetter?: string[];
  weights?: string;
  decimal?: DecimalMark;
  encoding?: string;
  memory: string;
  html?: string;
  json?: boolean;
}

export interface Request extends Omit<AnalyzeOptions, 'metric' | 'weights' | 'lowerIsBetter'> {
  file: string;
  /** `column` is the metric's name in SQL, where no name of the user's appears. */
  metrics: { key: string; column: string; direction: 'increase' | 'decrease' }[];
  weights?: ReadonlyMap<string, number>;
}

export function requestOf(file: string, options: AnalyzeOptions): Request {
  const { metric, lowerIsBetter = [], weights, ...rest } = options;
  const stray = lowerIsBetter.find((key) => !metric.includes(key));
  if (stray !== undefined)
    throw invalidOption(`--lower-is-better names ${quoted(stray)}, which --metric does not. Add it there.`);
  if (!/^[1-9]\d*(\.\d+)? ?[MGT]i?B$/i.test(rest.memory))
    throw invalidOption('--memory must be a size such as 500MB or 4GB.');
  if (rest.unit === rest.variant) throw invalidOption('--unit and --variant must be different columns.');
  const metrics = [...new Set(metric)].map((key, position) => ({
    key,
    column: `m${position}`,
    direction: lowerIsBetter.includes(key) ? ('decrease' as const) : ('increase' as const),
  }));
  return { ...rest, file, metrics, weights: weights === undefined ? undefined : parseWeights(weights) };
}

/** The order in which the table gives its cells. */
export function wantedColumns({ variant, unit, metrics }: Request): string[] {
  return [...metrics.map(({ key }) => key), variant, ...(unit === undefined ? [] : [unit])];
}
