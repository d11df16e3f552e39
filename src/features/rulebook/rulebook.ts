import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Config } from '#evaluator';
import { Book } from '../../core/rulebook/book.js';
import { configOf } from '../../core/rulebook/config.js';
import { type Actor, type Change, Changes, type Environment, Projects } from '../team/index.js';
import { Attributes } from './attributes.js';
import { Edition } from './edition.js';
import { Reading } from './reading.js';
import { EntryEntity, servedForm } from './rulebook.entities.js';

/** All that serving needs of an environment. */
export interface Served {
  config: Config;
  /** The attributes that the log masks. */
  sensitive: string[];
}

/**
 * The compiled form of every segment, decision and experiment. Their features enter each change here,
 * which keeps the whole consistent, and serving reads nothing else.
 */
@Injectable()
export class Rulebook {
  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    private readonly attributes: Attributes,
private readonly projects: Projects,
  ) {}

  async served(environmentId: number): Promise<Served> {
    const rows = await this.database.manager.find(EntryEntity, {
      select: { kind: true, key: true, config: true, enabled: true },
      where: { environmentId },
    });
    const project = await this.projects.owning(environmentId);
    const declared = project ? await this.attributes.declared(project) : [];
    return {
      config: configOf(rows.map(servedForm)),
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
