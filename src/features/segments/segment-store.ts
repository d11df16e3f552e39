import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Filling } from '../../core/audience/definition.js';
import { notFound } from '../../core/refusal.js';
import { compileSegment } from '../../core/segment/compile.js';
import type { Segment } from '../../core/segment/definition.js';
import { keySchema } from '../../core/text.js';
import { invalidInput } from '../../core/validate.js';
import { Lists } from '../lists/index.js';
import type { Edition } from '../rulebook/index.js';
import type { Environment } from '../team/index.js';
import { SegmentEntity } from './segment.entity.js';

export const SEGMENT_QUERY_CHANGED = 'segment-query-changed';

export interface StoredSegment {
  version: number;
  definition: Segment;
  filling: Filling | null;
}

function kindOf({ uploaded, query }: Segment): string {
  return uploaded ? 'list' : query === undefined ? 'rule' : 'query';
}

@Injectable()
export class SegmentStore {
  constructor(
    private readonly database: DataSource,
    private readonly lists: Lists,
  ) {}

  list({ id }: Environment, manager = this.database.manager): Promise<StoredSegment[]> {
    return manager.find(SegmentEntity, { where: { environmentId: id }, order: { key: 'ASC' } });
  }

  async find({ id }: Environment, key: string, manager: EntityManager): Promise<StoredSegment | undefined> {
    if (!keySchema.safeParse(key).success) return undefined;
    return (await manager.findOneBy(SegmentEntity, { environmentId: id, key })) ?? undefined;
  }

  async get(environment: Environment, key: string, manager = this.database.manager): Promise<StoredSegment> {
    const segment = await this.find(environment, key, manager);
    if (segment) return segment;
    const segments = await this.list(environment, manager);
    throw notFound(
      'segment',
      key,
      segments.map(({ definition }) => definition.key),
    );
  }

  /** One step of a larger change. */
  async save(
    edition: Edition,
    before: StoredSegment | undefined,
    definition: Segment,
  ): Promise<StoredSegment> {
    const { environment, change } = edition;
    const { key, query, unit } = definition;
    if (before && kindOf(before.definition) !== kindOf(definition)) {
      const message = `A ${kindOf(before.definition)} cannot become a ${kindOf(definition)}. Make a new segment`;
      throw invalidInput([{ path: [query === undefined ? 'uploaded' : 'query'], message }]);
    }
    const isSame = isDeepStrictEqual(before?.definition, definition);
    const version = (before?.version ?? 0) + (isSame ? 0 : 1);
    await edition.enter(compileSegment(definition, version, edition.book));
    const isSameQuery = before && before.definition.query === query && before.definition.unit === unit;
    const saved = { version, definition, filling: isSameQuery ? before.filling : null };
    if (isSame) return saved;
    // A crash while a segment of this key was being deleted may have left its list.
    if (!before) await this.lists.remove(environment.id, key);

    await change.manager.upsert(SegmentEntity, { environmentId: environment.id, key, ...saved }, [
      'environmentId',
      'key',
    ]);
    await change.record({
      action: before ? 'segment.updated' : 'segment.created',
      subject: key,
      scope: environment,
      before: before?.definition,
      after: definition,
    });
    if (query !== undefined) await change.announce(SEGMENT_QUERY_CHANGED, environment.id);
    return saved;
  }

  async remove(edition: Edition, before: Segment): Promise<void> {
    const { environment, change } = edition;
    await edition.remove({ kind: 'segment', key: before.key });
    await change.manager.delete(SegmentEntity, { environmentId: environment.id, key: before.key });
    await change.record({ action: 'segment.deleted', subject: before.key, scope: environment, before });
  }
}
