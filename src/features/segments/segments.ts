import { Injectable } from '@nestjs/common';
import { Refusal, refuseStale } from '../../core/refusal.js';
import type { Segment } from '../../core/segment/definition.js';
import { Lists } from '../lists/index.js';
import { type Reading, Rulebook } from '../rulebook/index.js';
import type { Actor, Environment } from '../team/index.js';
import { SegmentStore, type StoredSegment } from './segment-store.js';
import type { Replacement, SegmentView } from './segments.schemas.js';

/** A change to a segment is live at once, in everything that uses it. */
@Injectable()
export class Segments {
  constructor(
    private readonly store: SegmentStore,
    private readonly rulebook: Rulebook,
    private readonly lists: Lists,
  ) {}

  async list(environment: Environment): Promise<SegmentView[]> {
    const reading = await this.rulebook.read(environment);
    return (await this.store.list(environment)).map((segment) => this.view(reading, segment));
  }

  async get(environment: Environment, key: string): Promise<SegmentView> {
    return this.view(await this.rulebook.read(environment), await this.store.get(environment, key));
  }

  create(actor: Actor, environment: Environment, segment: Segment): Promise<SegmentView> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      if (edition.book.has({ kind: 'segment', key: segment.key })) {
        throw new Refusal('conflict', 'key-taken', `There is already a segment "${segment.key}".`);
      }
      return this.view(edition, await this.store.save(edition, undefined, segment));
    });
  }

  replace(
    actor: Actor,
    environment: Environment,
    key: string,
    { version, ...fields }: Replacement,
  ): Promise<SegmentView> {
    return this.rulebook.edit(actor, environment, async (edition) => {
      const before = await this.store.get(environment, key, edition.manager);
      refuseStale(`"${key}"`, version, before.version);
      return this.view(edition, await this.store.save(edition, before, { key, ...fields }));
    });
  }

  async remove(actor: Actor, environment: Environment, key: string): Promise<void> {
    await this.rulebook.edit(actor, environment, async (edition) => {
      const { definition } = await this.store.get(environment, key, edition.manager);
      await this.store.remove(edition, definition);
    });
    await this.lists.remove(environment.id, key);
  }

  private view({ book, environment }: Reading, { version, definition, filling }: StoredSegment): SegmentView {
    return {
      ...definition,
      version,
      size: definition.rule === null ? this.lists.size(environment.id, definition.key) : null,
      ...(definition.query !== undefined && { filling }),
      usedBy: book.usersOf({ kind: 'segment', key: definition.key }),
    };
  }
}
