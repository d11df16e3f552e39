import { Refusal } from '../../core/refusal.js';
import { quoted } from '../../infra/files/names.js';
import type { DecimalMark } from '../../infra/files/number.js';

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

function invalid(message: string): Refusal {
  return new Refusal('invalid', 'invalid-option', message);
}

function parseWeights(text: string): Map<string, number> {
  const entries = [...text.matchAll(/\s*([^=]+?)\s*=\s*(\d*\.?\d+)%?\s*(?:,|$)/gy)];
  const weights = new Map(entries.map(([, name = '', weight]) => [name, Number(weight)]));
  if (entries.map(([whole]) => whole).join('') !== text || weights.size < entries.length) {
    throw invalid(
      `--weights ${quoted(text)} must give each variant one number, as in control=90,treatment=10.`,
    );
  }
  if ([...weights.values()].filter((weight) => weight > 0).length < 2) {
    throw invalid('--weights must give at least two variants a weight above 0.');
  }
  return weights;
}

export function requestOf(file: string, options: AnalyzeOptions): Request {
  const { metric, lowerIsBetter = [], weights, ...rest } = options;
  const stray = lowerIsBetter.find((key) => !metric.includes(key));
  if (stray !== undefined)
    throw invalid(`--lower-is-better names ${quoted(stray)}, which --metric does not. Add it there.`);
  if (!/^[1-9]\d*(\.\d+)? ?[MGT]i?B$/i.test(rest.memory))
    throw invalid('--memory must be a size such as 500MB or 4GB.');
  if (rest.unit === rest.variant) throw invalid('--unit and --variant must be different columns.');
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
