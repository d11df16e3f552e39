import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { metricsOf } from '../../core/experiment/roles.js';
import { formulasOf } from '../../core/metric/formulas.js';
import { Catalog, type Source, type Use } from '../catalog/index.js';
import { Metrics } from '../metrics/index.js';
import type { Environment } from '../team/index.js';
import { ExperimentStore } from './experiment-store.js';

/** Tells the catalogue what metrics read, and through them experiments. */
@Injectable()
export class DatasetUses implements Source {
  constructor(
    catalog: Catalog,
    private readonly metrics: Metrics,
    private readonly experiments: ExperimentStore,
  ) {
    catalog.register(this);
  }

  async uses(manager: EntityManager, environment: Environment): Promise<Use[]> {
    const metrics = await this.metrics.list(environment.project, manager);
    const read = new Map(metrics.map((metric) => [metric.key, formulasOf(metric)]));
    const through = (kind: string, key: string, metric: string): Use[] =>
      (read.get(metric) ?? []).map((formulas) => ({ kind, key, ...formulas }));
    return [
      ...metrics.flatMap(({ key }) => through('metric', key, key)),
      ...(await this.experiments.list(environment, manager)).flatMap((experiment) =>
        metricsOf(experiment).flatMap(({ key }) => through('experiment', experiment.key, key)),
      ),
    ];
  }
}
