import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Model } from '../../core/dataset/model.js';
import { bindMetrics, type MetricWorld, tryMetric } from '../../core/metric/binding.js';
import { datasetsOf, type Metric } from '../../core/metric/definition.js';
import { call, value } from '../../core/query/expression.js';
import type { StudiedMetric, Study } from '../../core/query/experiment/study.js';
import { Refusal } from '../../core/refusal.js';
import { Catalog } from '../catalog/index.js';
import type { Environment, Project } from '../team/index.js';

type Bound = Pick<Study, 'metrics' | 'rowsOf'>;

interface Setting {
  /** The kind of unit whose id the rows must have, if any. */
  unit: string | null;
  asOf: Date;
  /** The last arrival that counts. Without it, all do. */
  position?: number | undefined;
}

function upTo(model: Model, last: number | undefined): Model {
  const { position, scope } = model.store;
  if (!position || last === undefined) return model;
  return { ...model, store: { ...model.store, scope: [...scope, call('atLeast', value(last), position)] } };
}

/** Gives metrics the datasets that they name. */
@Injectable()
export class MetricDatasets {
  constructor(private readonly catalog: Catalog) {}

  /** Once it resolves, their plans see every write that was acknowledged before. */
  async bind(
    environment: Environment,
    metrics: readonly StudiedMetric[],
    { unit, asOf, position }: Setting,
  ): Promise<Bound> {
    if (metrics.flatMap(datasetsOf).length === 0) return { metrics };
    const { project } = environment;
    const all = [...(await this.catalog.models(project, environment))];
    const datasets = new Map(all.map(([key, model]) => [key, upTo(model, position)]));
    const world = { datasets, timeZone: project.timeZone, now: asOf.getTime() };
    const { models, ...bound } = bindMetrics(world, metrics, unit);
    for (const { store } of models) await this.catalog.version(store);
    return bound;
  }

  /** As `bind`, but refuses a metric that cannot be read. */
  async bindOne(environment: Environment, metric: Metric, setting: Setting): Promise<Bound> {
    const bound = await this.bind(environment, [metric], setting);
    const { fault } = bound.metrics[0]!;
    if (fault !== undefined) throw new Refusal('invalid', 'unreadable-metric', fault);
    return bound;
  }

  /** Changes when one of the environment's tables is imported or a dataset is defined anew. Nothing for metrics of events. */
  async basisOf(environment: Environment, metrics: readonly Metric[]): Promise<unknown[]> {
    if (metrics.flatMap(datasetsOf).length === 0) return [];
    const models = [...(await this.catalog.models(environment.project, environment)).values()];
    const tables = this.catalog.stored(environment.id).filter(({ builtIn }) => !builtIn);
    return [
      models.map((model) => ({ ...model, store: null })),
      await Promise.all(tables.map(async (table) => table.version())),
    ];
  }

  /** Tables belong to environments, so a metric has to hold in one of them, or wait for a table that none has yet. */
  async check(manager: EntityManager, project: Project, metric: Metric): Promise<void> {
    const keys = datasetsOf(metric);
    if (keys.length === 0) return;
    const worlds: MetricWorld[] = [];
    for (const environment of project.environments) {
      const datasets = await this.catalog.models(project, environment, manager);
      worlds.push({ datasets, timeZone: project.timeZone, now: Date.now() });
    }
    const able = worlds.filter(({ datasets }) => keys.every((key) => datasets.has(key)));
    const defined = (await this.catalog.definitions(project, manager)).map(({ key }) => key);
    const isKnown = (key: string): boolean =>
      defined.includes(key) || worlds.some(({ datasets }) => datasets.has(key));
    if (able.length === 0 && keys.every(isKnown)) return;

    const trials = (able.length > 0 ? able : worlds).map((world) => tryMetric(world, metric, null));
    if (!trials.every((trial) => trial instanceof Refusal)) return;
    throw new Refusal('invalid', 'unreadable-metric', `metric "${metric.key}": ${trials[0]!.message}`);
  }
}
