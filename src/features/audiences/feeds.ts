import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Filling } from '../../core/audience/definition.js';
import { Catalog } from '../catalog/index.js';
import { ComputedEntity } from '../profiles/index.js';
import { SegmentEntity } from '../segments/index.js';
import type { Environment } from '../team/index.js';
import type { Feed } from './feed.js';

@Injectable()
export class Feeds {
  constructor(
    private readonly database: DataSource,
    catalog: Catalog,
  ) {
    catalog.register({
      uses: async (manager, environment) =>
        (await this.of(environment, manager)).map(({ kind, key, query }) => ({ kind, key, pipeline: query })),
    });
  }

  /** Computed attributes first, since a segment's query may read them. */
  async of(environment: Environment, manager = this.database.manager): Promise<Feed[]> {
    const options = { where: { environmentId: environment.id }, order: { key: 'ASC' } } as const;
    const stored = [
      ...(await manager.find(ComputedEntity, options)).map((row) => ['computed', row] as const),
      ...(await manager.find(SegmentEntity, options)).map((row) => ['segment', row] as const),
    ];
    return stored.flatMap(([kind, { definition, filling }]) => {
      const { key, unit, query, everyMinutes } = definition;
      return query === undefined ? [] : { kind, environment, key, unit, query, everyMinutes, filling };
    });
  }

  /** False once it has been redefined or deleted. */
  async stands(feed: Feed, manager?: EntityManager): Promise<boolean> {
    const fields = ['kind', 'key', 'unit', 'query'] as const;
    const current = await this.of(feed.environment, manager);
    return current.some((other) => fields.every((field) => other[field] === feed[field]));
  }

  note(feed: Feed, filling: Filling): Promise<void> {
    const { kind, environment, key } = feed;
    return this.database.transaction(async (manager) => {
      if (!(await this.stands(feed, manager))) return;
      const entity = kind === 'segment' ? SegmentEntity : ComputedEntity;
      await manager.update(entity.options.name, { environmentId: environment.id, key }, { filling });
    });
  }
}
