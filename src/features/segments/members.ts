import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import type { Segment } from '../../core/segment/definition.js';
import type { ImportView, Outcome, UploadQuery } from '../imports/index.js';
import { Lists } from '../lists/index.js';
import { type Actor, Changes, type Environment } from '../team/index.js';
import { SegmentStore } from './segment-store.js';

export interface Member {
  key: string;
  id: string;
}

/** The ids of uploaded segments. A change is live at once. */
@Injectable()
export class Members {
  constructor(
    private readonly store: SegmentStore,
    private readonly lists: Lists,
    private readonly changes: Changes,
  ) {}

  async has(environment: Environment, { key, id }: Member): Promise<boolean> {
    const { definition } = await this.store.get(environment, key);
    if (definition.query === undefined) await this.uploaded(environment, key);
    return this.lists.has(environment.id, key, id);
  }

  set(actor: Actor, environment: Environment, { key, id }: Member, isMember: boolean): Promise<void> {
    return this.changes.make(actor, 'configure', async (change) => {
      await this.uploaded(environment, key, change.manager);
      if (!(await this.lists.setMember(environment.id, key, id, isMember))) return;
      const entry = isMember
        ? { action: 'segment.id-added', after: { id } }
        : { action: 'segment.id-removed', before: { id } };
      await change.record({ ...entry, subject: key, scope: environment });
    });
  }

  empty(actor: Actor, environment: Environment, key: string): Promise<void> {
    return this.changes.make(actor, 'configure', async (change) => {
      await this.uploaded(environment, key, change.manager);
      const before = { size: this.lists.size(environment.id, key) };
      await change.record({ action: 'segment.emptied', subject: key, scope: environment, before });
      await this.lists.remove(environment.id, key);
    });
  }

  async replace(
    actor: Actor,
    environment: Environment,
    key: string,
    body: unknown,
    query: UploadQuery,
  ): Promise<ImportView> {
    const { unit } = await this.uploaded(environment, key);
    const before = { size: this.lists.size(environment.id, key) };
    const finish = ({ ids }: Outcome): Promise<void> =>
      this.changes.make(actor, 'configure', async (change) => {
        const segment = await this.store.find(environment, key, change.manager);
        if (!segment?.definition.uploaded) {
          await this.lists.remove(environment.id, key);
          throw new Refusal(
            'conflict',
            'segment-deleted',
            `The segment "${key}" was deleted during the import.`,
          );
        }
        const after = { size: ids, file: query.name };
        await change.record({ action: 'segment.uploaded', subject: key, scope: environment, before, after });
      });
    return this.lists.replace(environment.id, key, body, { options: { ...query, unit }, finish });
  }

  private async uploaded(environment: Environment, key: string, manager?: EntityManager): Promise<Segment> {
    const { definition } = await this.store.get(environment, key, manager);
    if (definition.uploaded) return definition;
    throw new Refusal(
      'conflict',
      'segment-not-uploaded',
      `The segment "${key}" is a ${definition.query === undefined ? 'rule, so it has no list' : 'query, which alone fills its list'}. Make a segment with "uploaded: true".`,
    );
  }
}
