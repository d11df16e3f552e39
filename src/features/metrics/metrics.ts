import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Metric } from '../../core/metric/definition.js';
import { notFound, Refusal } from '../../core/refusal.js';
import { type Actor, type Change, Changes, type Project } from '../team/index.js';
import { MetricDatasets } from './metric-datasets.js';
import { MetricEntity } from './metric.entity.js';

/** Names what uses the metric. */
type UseFinder = (manager: EntityManager, project: Project, key: string) => Promise<string[]>;

@Injectable()
export class Metrics {
  private readonly useFinders: UseFinder[] = [];

  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    private readonly datasets: MetricDatasets,
  ) {}

  /** Lets a later feature keep a metric that it uses from being deleted. */
  protectUses(finder: UseFinder): void {
    this.useFinders.push(finder);
  }

  async list(project: Project, manager = this.database.manager): Promise<Metric[]> {
    const rows = await manager.find(MetricEntity, {
      where: { projectId: project.id },
      order: { key: 'ASC' },
    });
    return rows.map(({ definition }) => definition);
  }

  create(actor: Actor, project: Project, metric: Metric): Promise<Metric> {
    return this.changes.make(actor, 'configure', async (change) => {
      if (await change.manager.existsBy(MetricEntity, { projectId: project.id, key: metric.key })) {
        throw new Refusal('conflict', 'key-taken', `There is already a metric "${metric.key}".`);
      }
      return this.save(change, project, undefined, metric);
    });
  }

  replace(actor: Actor, project: Project, key: string, metric: Metric): Promise<Metric> {
    return this.changes.make(actor, 'configure', async (change) => {
      const before = await this.get(project, key, change.manager);
      if (metric.key !== key) throw new Refusal('invalid', 'key-fixed', "A metric's key cannot change.");
      return this.save(change, project, before, metric);
    });
  }

  remove(actor: Actor, project: Project, key: string): Promise<void> {
    return this.changes.make(actor, 'configure', async (change) => {
      const before = await this.get(project, key, change.manager);
      const uses: string[] = [];
      for (const find of this.useFinders) uses.push(...(await find(change.manager, project, key)));
      if (uses.length > 0) {
        throw new Refusal(
          'conflict',
          'metric-in-use',
          `"${key}" is used by ${uses.join(', ')}. Remove it there first.`,
        );
      }
      await change.manager.delete(MetricEntity, { projectId: project.id, key });
      await change.record({ action: 'metric.deleted', subject: key, scope: project, before });
    });
  }

  /** One step of a larger change. */
  async save(change: Change, project: Project, before: Metric | undefined, after: Metric): Promise<Metric> {
    if (isDeepStrictEqual(before, after)) return after;
    await this.datasets.check(change.manager, project, after);
    const row = { projectId: project.id, key: after.key, definition: after };
    await change.manager.upsert(MetricEntity, row, ['projectId', 'key']);
    const action = before ? 'metric.updated' : 'metric.created';
    await change.record({ action, subject: after.key, scope: project, before, after });
    return after;
  }

  private async get(project: Project, key: string, manager: EntityManager): Promise<Metric> {
    const metrics = await this.list(project, manager);
    const metric = metrics.find((candidate) => candidate.key === key);
    if (!metric)
      throw notFound(
        'metric',
        key,
        metrics.map((candidate) => candidate.key),
      );
    return metric;
  }
}
