import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Book } from '../../core/rulebook/book.js';
import type { Compiled } from '../../core/rulebook/listing.js';
import { Outbox } from '../../infra/database/outbox.js';
import {
  type Actor,
  type Change,
  Changes,
  type Environment,
  ENVIRONMENT_REMOVED,
  Projects,
} from '../team/index.js';
import { Attributes } from './attributes.js';
import { Edition } from './edition.js';
import { Reading } from './reading.js';
import { type Entry, EntryEntity, servedForm } from './rulebook.entities.js';

/** All that serving needs of an environment. */
export interface Served {
  /** One that has not changed is the same object as before. */
  entries: Compiled[];
  /** The attributes that the log masks. */
  sensitive: string[];
}

/**
 * The compiled form of every segment, decision and experiment. Their features enter each change here,
 * which keeps the whole consistent, and serving reads nothing else.
 */
@Injectable()
export class Rulebook {
  /** By environment, then by digest. */
  private readonly loaded = new Map<number, ReadonlyMap<string, Compiled>>();

  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    private readonly attributes: Attributes,
    private readonly projects: Projects,
    outbox: Outbox,
  ) {
    outbox.subscribe(ENVIRONMENT_REMOVED, (id) => void this.loaded.delete(id));
  }

  async served(environmentId: number): Promise<Served> {
    const known = this.loaded.get(environmentId) ?? new Map<string, Compiled>();
    const rows = await this.database.query<Pick<Entry, 'kind' | 'enabled' | 'digest' | 'config'>[]>(
      `SELECT kind, enabled, digest, CASE WHEN digest NOT IN (SELECT unnest($2::text[])) THEN config END AS config
       FROM rulebook_entries WHERE environment_id = $1`,
      [environmentId, [...known.keys()]],
    );
    const entries = new Map(rows.map((row) => [row.digest, known.get(row.digest) ?? servedForm(row)]));
    this.loaded.set(environmentId, entries);
    const project = await this.projects.owning(environmentId);
    const declared = project ? await this.attributes.declared(project) : [];
    return {
      entries: [...entries.values()],
      sensitive: declared.filter(({ sensitive }) => sensitive).map(({ key }) => key),
    };
  }

  /** It stays true, so that taking a finished experiment out of a public rule does not empty its results. */
  wasPublic({ id }: Environment, experiment: string): Promise<boolean> {
    return this.database.manager.existsBy(EntryEntity, {
      environmentId: id,
      kind: 'experiment',
      key: experiment,
      wasPublic: true,
    });
  }

  async read(environment: Environment): Promise<Reading> {
    const { manager } = this.database;
    return new Reading(environment, await this.open(environment, manager), manager);
  }

  edit<Result>(
    actor: Actor,
    environment: Environment,
    work: (edition: Edition) => Promise<Result>,
  ): Promise<Result> {
    return this.changes.make(actor, 'configure', (change) => this.editIn(change, environment, work));
  }

  /** One step of a larger change. */
  async editIn<Result>(
    change: Change,
    environment: Environment,
    work: (edition: Edition) => Promise<Result>,
  ): Promise<Result> {
    const edition = new Edition(environment, await this.open(environment, change.manager), change);
    const result = await work(edition);
    await edition.close();
    return result;
  }

  private async open(environment: Environment, manager: EntityManager): Promise<Book> {
    const rows = await manager.find(EntryEntity, {
      select: { kind: true, key: true, listing: true },
      where: { environmentId: environment.id },
    });
    return new Book(
      rows.map(({ listing }) => listing),
      await this.attributes.known(environment, manager),
      environment.project.timeZone,
    );
  }
}
