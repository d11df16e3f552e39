import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { DatasetDefinition } from '../../core/dataset/definition.js';
import { deriveModels } from '../../core/dataset/derive.js';
import type { Model, Store } from '../../core/dataset/model.js';
import { Outbox } from '../../infra/database/outbox.js';
import { type Environment, ENVIRONMENT_REMOVED, type Project } from '../team/index.js';
import { DatasetEntity } from './definitions/dataset.entity.js';
import type { Source, StoredDataset, Use, Version } from './source.js';

export const DATASETS_CHANGED = 'datasets-changed';

/** The datasets that each environment has. */
@Injectable()
export class Catalog {
  private readonly sources: Source[] = [];
  /** By environment. */
  private readonly remembered = new Map<number, Promise<DatasetDefinition[]>>();

  constructor(
    private readonly database: DataSource,
    outbox: Outbox,
  ) {
    for (const topic of [DATASETS_CHANGED, ENVIRONMENT_REMOVED])
      outbox.subscribe(topic, (environmentId) => void this.remembered.delete(environmentId));
  }

  /** Call it from a constructor. */
  register(source: Source): void {
    this.sources.push(source);
  }

  /** Answers from memory. Inside a change, give it the change's `manager`. */
  async models(
    project: Pick<Project, 'id'>,
    environment: Pick<Environment, 'id'>,
    manager?: EntityManager,
  ): Promise<Map<string, Model>> {
    const definitions = await (manager
      ? this.definitions(project, manager)
      : this.recall(project, environment));
    for (const source of this.sources) await source.settle?.(environment.id);
    return this.modelsWith(environment.id, definitions);
  }

  modelsWith(environmentId: number, definitions: readonly DatasetDefinition[]): Map<string, Model> {
    return deriveModels(
      this.stored(environmentId).map(({ model }) => model),
      definitions,
    );
  }

  /** Changes whenever the store's rows do. Once it resolves, a query sees every write that was acknowledged before. */
  async version({ id }: Pick<Store, 'id'>): Promise<Version> {
    const dataset = this.stored(parseInt(id)).find(({ model }) => model.store.id === id);
    return (await dataset?.version()) ?? 'gone';
  }

  stored(environmentId: number): StoredDataset[] {
    return this.sources.flatMap((source) => source.datasets?.(environmentId) ?? []);
  }

  async definitions(
    project: Pick<Project, 'id'>,
    manager = this.database.manager,
  ): Promise<DatasetDefinition[]> {
    const rows = await manager.find(DatasetEntity, {
      where: { projectId: project.id },
      order: { key: 'ASC' },
    });
    return rows.map(({ definition }) => definition);
  }

  async uses(environment: Environment, manager = this.database.manager): Promise<Use[]> {
    const uses: Use[] = [];
    for (const source of this.sources) uses.push(...((await source.uses?.(manager, environment)) ?? []));
    return uses;
  }

  private recall(
    project: Pick<Project, 'id'>,
    { id }: Pick<Environment, 'id'>,
  ): Promise<DatasetDefinition[]> {
    const definitions =
      this.remembered.get(id) ??
      this.definitions(project).catch((error: unknown) => {
        this.remembered.delete(id);
        throw error;
      });
    this.remembered.set(id, definitions);
    return definitions;
  }
}
