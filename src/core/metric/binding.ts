import type { Model } from '../dataset/model.js';
import { type BoundRows, metricRowsOf, noRows } from '../pipeline/plan/metric-rows.js';
import type { World } from '../pipeline/rows.js';
import type { StudiedMetric, Study } from '../query/experiment/study.js';
import { Refusal } from '../refusal.js';
import { type Metric, termsOf } from './definition.js';

export type MetricWorld = Pick<World, 'datasets' | 'timeZone' | 'now'>;

export interface Binding extends Pick<Study, 'metrics' | 'rowsOf'> {
  /** Every dataset that the metrics read. */
  readonly models: readonly Model[];
}

function worldOf(world: MetricWorld): World {
  const enrolment = (): never => {
    const message = "A metric cannot read a variant. Break the experiment's result down instead.";
    throw new Refusal('invalid', 'variant-in-metric', message);
  };
  return { ...world, viewer: null, enrolment };
}

/** The rows of each of the metric's datasets, or why they cannot be read. Null asks for no kind of unit. */
export function tryMetric(world: MetricWorld, metric: Metric, unit: string | null): BoundRows[] | Refusal {
  try {
    return termsOf(metric).flatMap(({ dataset, filter, oncePer, value, distinct }) => {
      if (dataset === undefined) return [];
      const read = { values: value ? [value] : [], members: distinct ? [distinct] : [] };
      return metricRowsOf(worldOf(world), { dataset, filter, oncePer, serverOnly: false, ...read }, unit);
    });
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Ties metrics to an environment's datasets. One that cannot be read gets a `fault` and no rows, and spares the others. */
export function bindMetrics(
  world: MetricWorld,
  metrics: readonly StudiedMetric[],
  unit: string | null,
): Binding {
  const models = new Set<Model>();
  const bound = metrics.map((metric): StudiedMetric => {
    const tried = tryMetric(world, metric, unit);
    if (tried instanceof Refusal) return { ...metric, fault: tried.message };
    for (const model of tried.flatMap((each) => each.models)) models.add(model);
    const definitions = [...new Set(tried.flatMap((each) => each.definitions))].sort();
    return tried.length > 0 ? { ...metric, definitions } : metric;
  });
  return {
    metrics: bound,
    rowsOf: (request) => (request.isUnreadable ? noRows : metricRowsOf(worldOf(world), request, unit).rows),
    models: [...models],
  };
}
