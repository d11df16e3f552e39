import { type EntityManager, In } from 'typeorm';
import type { Config } from '#evaluator';
import type { Book } from '../../core/rulebook/book.js';
import { configOf } from '../../core/rulebook/config.js';
import { type Compiled, listingOf, nameOf } from '../../core/rulebook/listing.js';
import type { Environment } from '../team/index.js';
import { EntryEntity, servedForm } from './rulebook.entities.js';

/** An environment's rulebook, opened to check or try something against it. */
export class Reading {
  constructor(
    readonly environment: Environment,
    readonly book: Book,
    readonly manager: EntityManager,
  ) {}

  async allSwitchedOn(): Promise<Config> {
    const rows = await this.manager.findBy(EntryEntity, { environmentId: this.environment.id });
    return configOf(rows.map((entry) => servedForm({ ...entry, enabled: true })));
  }

  /** A configuration that holds `draft`, and all that it uses as that is served now. */
  async configWith(draft: Compiled, { allSwitchedOn = false } = {}): Promise<Config> {
    const used = this.book.usedBy(listingOf(draft));
    if (used.length === 0) return configOf([draft]);
    const names = new Set(used.map(nameOf));
    const rows = await this.manager.findBy(EntryEntity, {
      environmentId: this.environment.id,
      key: In(used.map(({ key }) => key)),
    });
    const entries = rows.filter((row) => names.has(nameOf(row)));
    return configOf([
      draft,
      ...entries.map((entry) => servedForm({ ...entry, enabled: entry.enabled || allSwitchedOn })),
    ]);
  }
}
