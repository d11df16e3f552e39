import type { Goal } from '../../core/report/observations.js';
import { positionsOf, quoted, quotedList } from '../../infra/files/names.js';
import { invalidOption } from '../weights.js';
import { type Definition, definitionsOf, levelOf } from './definitions.js';
import type { MetricOptions } from './options.js';

export interface FileMetric extends Definition, Pick<Goal, 'role' | 'margin' | 'direction'> {
  covariates: string[];
  capLevel?: number;
  /** A column whose empty cell leaves the unit out. */
  requires?: string;
}

type Listed = Pick<FileMetric, 'key' | 'role' | 'margin'>;

function guardrailOf(text: string): Listed {
  const [, key = text, margin] = /^(.+)=([^=]*)$/.exec(text) ?? [];
  if (margin === undefined) return { key, role: 'guardrail' };
  if (/^\d*\.?\d+%?$/.test(margin)) return { key, role: 'guardrail', margin: parseFloat(margin) / 100 };
  throw invalidOption(
    `--guardrail ${quoted(text)} must give its margin in percent of the control, as in errors=2%.`,
  );
}

/** A defined metric that is given no role is a goal. */
function listedIn(options: MetricOptions, definitions: readonly Definition[]): Listed[] {
  const others = [
    ...(options.guardrail ?? []).map(guardrailOf),
    ...(options.exploratory ?? []).map((key): Listed => ({ key, role: 'exploratory' })),
  ];
  const unlisted = definitions
    .map(({ key }) => key)
    .filter((key) => !others.some((other) => other.key === key));
  const goals = [...new Set([...(options.metric ?? []), ...unlisted])].map((key): Listed => ({
    key,
    role: 'goal',
  }));
  const listed = [...goals, ...others];
  const repeated = listed.find(({ key }, at) => listed.findIndex((other) => other.key === key) < at);
  if (repeated)
    throw invalidOption(
      `${quoted(repeated.key)} is given two roles. Keep one of --metric, --guardrail and --exploratory.`,
    );
  if (listed.length === 0) throw invalidOption('Name at least one column with --metric.');
  return listed;
}

function find(metrics: readonly FileMetric[], option: string, key: string): FileMetric {
  const keys = metrics.map((metric) => metric.key);
  const metric = metrics[positionsOf(keys, key)[0] ?? -1];
  if (metric) return metric;
  throw invalidOption(
    `${option} names ${quoted(key)}, which is not among the metrics: ${quotedList(keys)}. Add it with --metric.`,
  );
}

function assignment(
  metrics: readonly FileMetric[],
  option: string,
  text: string,
  example: string,
): [FileMetric, string] {
  const [, key, value] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  if (key && value) return [find(metrics, option, key), value];
  throw invalidOption(`${option} ${quoted(text)} must name a metric and a value, as in ${example}.`);
}

function refuseQuantile({ key, level }: FileMetric, option: string): void {
  if (level !== undefined)
    throw invalidOption(`${option} does not apply to ${quoted(key)}, which is a quantile.`);
}

function addCovariate(metrics: readonly FileMetric[], text: string): void {
  const [own, column] = text.includes('=')
    ? assignment(metrics, '--covariate', text, 'spend=past_spend')
    : [null, text];
  if (own) refuseQuantile(own, '--covariate');
  for (const metric of own ? [own] : metrics.filter(({ level }) => level === undefined)) {
    if (positionsOf([metric.column, metric.denominator ?? metric.column], column).length > 0) {
      throw invalidOption(
        `--covariate ${quoted(column)} is an outcome, of the metric ${quoted(metric.key)}. A covariate must be measured before the experiment.`,
      );
    }
    if (!metric.covariates.includes(column)) metric.covariates.push(column);
  }
}

export function metricsOf(options: MetricOptions): FileMetric[] {
  const { lowerIsBetter = [], mean = [], cap = [], requires = [], covariate = [], category = [] } = options;
  const definitions = definitionsOf(options);
  const metrics = listedIn(options, definitions).map((listed): FileMetric => ({
    ...(definitions.find(({ key }) => key === listed.key) ?? { kind: 'column', column: listed.key }),
    ...listed,
    direction: 'increase',
    covariates: [],
  }));
  const keepAsMean = (metric: FileMetric): void => {
    if (metric.kind === 'column') metric.kind = 'mean';
  };
  for (const key of lowerIsBetter) find(metrics, '--lower-is-better', key).direction = 'decrease';
  for (const key of mean) keepAsMean(find(metrics, '--mean', key));
  for (const text of cap) {
    const [metric, percent] = assignment(metrics, '--cap', text, 'revenue=99');
    refuseQuantile(metric, '--cap');
    keepAsMean(metric);
    metric.capLevel = levelOf('--cap', text, percent);
  }
  for (const text of requires) {
    const [metric, column] = assignment(metrics, '--requires', text, 'revenue=finished');
    metric.requires = column;
  }
  for (const text of covariate) addCovariate(metrics, text);
  for (const column of category) {
    if (!metrics.some(({ covariates }) => covariates.includes(column))) addCovariate(metrics, column);
  }
  return metrics;
}
