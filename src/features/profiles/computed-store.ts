import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { DataSource, EntitySchema } from 'typeorm';
import type { Computed, Filling } from '../../core/audience/definition.js';
import { checkSyntax } from '../../core/audience/query.js';
import type { Change, Environment } from '../team/index.js';

export const COMPUTED_CHANGED = 'computed-changed';

export interface StoredComputed {
  definition: Computed;
  filling: Filling | null;
}

export const ComputedEntity = new EntitySchema<StoredComputed & { environmentId: number; key: string }>({
  name: 'computed_attributes',
  columns: {
    environmentId: { type: 'integer', name: 'environment_id', primary: true },
    key: { type: 'text', primary: true },
    definition: { type: 'json' },
    filling: { type: 'json', nullable: true },
  },
});

/** The definitions of computed attributes. */
@Injectable()
export class ComputedStore {
  constructor(private readonly database: DataSource) {}

  list({ id }: Environment, manager = this.database.manager): Promise<StoredComputed[]> {
    return manager.find(ComputedEntity, { where: { environmentId: id }, order: { key: 'ASC' } });
  }

  /** One step of a larger change. Without `after`, it removes the definition. */
  async save(change: Change, environment: Environment, before?: Computed, after?: Computed): Promise<void> {
    if (isDeepStrictEqual(before, after)) return;
    const { key } = (after ?? before)!;
    const place = { environmentId: environment.id, key };
    if (after) {
      checkSyntax(after.query);
      const isSameQuery = before?.query === after.query && before.unit === after.unit;
      const row = { ...place, definition: after, ...(!isSameQuery && { filling: null }) };
      await change.manager.upsert(ComputedEntity, row, ['environmentId', 'key']);
    } else await change.manager.delete(ComputedEntity, place);
    const action = `computed.${!after ? 'deleted' : before ? 'updated' : 'created'}`;
    await change.record({ action, subject: key, scope: environment, before, after });
    await change.announce(COMPUTED_CHANGED, environment.id);
  }
}
