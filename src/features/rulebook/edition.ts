import { hash } from 'node:crypto';
import { In } from 'typeorm';
import type { Book } from '../../core/rulebook/book.js';
import { type Compiled, listingOf, type Reference } from '../../core/rulebook/listing.js';
import type { Change, Environment } from '../team/index.js';
import { Reading } from './reading.js';
import { EntryEntity } from './rulebook.entities.js';
import { RULEBOOK_CHANGED, RULEBOOK_NARROWED } from './topics.js';

/** A change in progress to what an environment serves. */
export class Edition extends Reading {
  private changed = false;
  private narrowed = false;

  constructor(
    environment: Environment,
    book: Book,
    readonly change: Change,
  ) {
    super(environment, book, change.manager);
  }

  /** A decision that is off keeps its claim on what its rules use. */
  async enter(compiled: Compiled, enabled = true): Promise<void> {
    const listing = listingOf(compiled);
    this.book.put(listing);
    const { kind, key } = listing;
    const digest = hash('sha256', JSON.stringify([compiled, enabled]), 'base64url');
    await this.manager.upsert(
      EntryEntity,
      { environmentId: this.environment.id, kind, key, listing, config: compiled.config, enabled, digest },
      ['environmentId', 'kind', 'key'],
    );
    this.changed = true;
  }

  async remove({ kind, key }: Reference): Promise<void> {
    this.book.remove({ kind, key });
    await this.manager.delete(EntryEntity, { environmentId: this.environment.id, kind, key });
    this.changed = this.narrowed = true;
  }

  async close(): Promise<void> {
    if (!this.changed) return;
    this.book.checkWhole();
    await this.manager.update(
      EntryEntity,
      {
        environmentId: this.environment.id,
        kind: 'experiment',
        wasPublic: false,
        key: In(this.book.publicExperiments()),
      },
      { wasPublic: true },
    );
    await this.change.announce(RULEBOOK_CHANGED, this.environment.id);
    if (this.narrowed) await this.change.announce(RULEBOOK_NARROWED, this.environment.id);
  }
}
