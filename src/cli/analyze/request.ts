import { positionsOf, quoted } from '../../infra/files/names.js';
import { invalidOption, parseWeights, type Weights } from '../weights.js';
import { type FileMetric, metricsOf } from './metrics.js';
import type { AnalyzeOptions, MetricOptions } from './options.js';

export interface Request extends Omit<AnalyzeOptions, keyof MetricOptions | 'weights' | 'plannedUnits'> {
  file: string;
  metrics: FileMetric[];
  /** The covariates that are to be read as categories, whatever they look like. */
  categories: readonly string[];
  /** Each variant's weights, added over the periods. */
  weights?: Weights;
  /** In order. Empty where one split holds throughout. */
  periodWeights: ReadonlyMap<string, Weights>;
  plannedUnits?: number;
}

function periodWeightsOf(texts: readonly string[], period?: string): Map<string, Weights> {
  const splits = texts.flatMap((text) => {
    const [, name, split] = (period !== undefined && /^([^=]+):(.*)$/.exec(text)) || [];
    return name && split ? [[name.trim(), parseWeights(split)] as const] : [];
  });
  const periods = new Map(splits);
  if (texts.length > 1 && periods.size < texts.length)
    throw invalidOption(
      'Several --weights need --period, and each must name a period of its own, as in 1:A=90,B=10.',
    );
  return periods;
}

function totalOf(splits: readonly Weights[]): Weights | undefined {
  if (splits.length === 0) return undefined;
  const total = new Map<string, number>();
  for (const [key, weight] of splits.flatMap((split) => [...split]))
    total.set(key, (total.get(key) ?? 0) + weight);
  const positive = (split: Weights): number => [...split.values()].filter((weight) => weight > 0).length;
  if (positive(total) < 2 || splits.some((split) => positive(split) === 0))
    throw invalidOption('--weights must give at least two variants a weight above 0.');
  return total;
}

function plannedUnitsOf({ plannedUnits, regime }: AnalyzeOptions): number | undefined {
  if (plannedUnits === undefined) return undefined;
  if (!/^[1-9]\d{0,14}$/.test(plannedUnits))
    throw invalidOption(
      `--planned-units ${quoted(plannedUnits)} must be a whole number above 0, such as 20000.`,
    );
  if (regime === 'fixed')
    throw invalidOption('--planned-units is for data that still grows. Add --regime sequential.');
  return Number(plannedUnits);
}

export function requestOf(file: string, options: AnalyzeOptions): Request {
  const { weights = [], category = [], variant, memory } = options;
  if (!/^[1-9]\d*(\.\d+)? ?[MGT]i?B$/i.test(memory))
    throw invalidOption('--memory must be a size such as 500MB or 4GB.');
  for (const option of ['unit', 'by', 'period'] as const) {
    if (positionsOf([variant], options[option] ?? '').length > 0)
      throw invalidOption(`--${option} and --variant must be different columns.`);
  }
  const periodWeights = periodWeightsOf(weights, options.period);
  return {
    ...options,
    file,
    metrics: metricsOf(options),
    categories: category,
    weights: totalOf(periodWeights.size > 0 ? [...periodWeights.values()] : weights.map(parseWeights)),
    periodWeights,
    plannedUnits: plannedUnitsOf(options),
  };
}

/** Whether each metric is one column's mean or rate, so that one pass over the file gives the answer. */
export function isPlain({ metrics, by, period }: Request): boolean {
  const isSimple = ({ kind, covariates, capLevel, requires }: FileMetric): boolean =>
    (kind === 'column' || kind === 'mean') && covariates.length === 0 && !capLevel && requires === undefined;
  return by === undefined && period === undefined && metrics.every(isSimple);
}
