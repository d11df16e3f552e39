import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Outbox, type Topic } from '../../infra/database/outbox.js';
import { type Actor, type Permission, requirePermission } from './access.js';
import { AuditEntity, type Environment, type Project } from './team.entities.js';

interface Entry {
  /** Such as `experiment.updated`. */
  action: string;
  subject: string;
  scope?: Project | Environment;
  before?: object;
  after?: object;
}

/** A change in progress. Read and write through `manager` alone: the embedded database has one connection. */
export class Change {
  private readonly announced = new Set<string>();

  constructor(
    readonly manager: EntityManager,
    readonly actor: Actor,
    private readonly outbox: Outbox,
  ) {}

  async record({ scope, ...entry }: Entry): Promise<void> {
    const place =
      scope && 'project' in scope
        ? { project: scope.project.key, environment: scope.key }
        : { project: scope?.key };
    await this.manager.insert(AuditEntity, { ...entry, ...place, at: new Date(), actor: this.actor.name });
  }

  async announce(topic: Topic, environmentId: number): Promise<void> {
    const message = `${topic} ${environmentId}`;
    if (!this.announced.has(message)) await this.outbox.add(this.manager, topic, environmentId);
    this.announced.add(message);
  }
}

type Work<Result> = (change: Change) => Promise<Result>;

const CHANGE_LOCK = 0x6c696674;

@Injectable()
export class Changes {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
  ) {}

  /**
   * Every write goes through here: the permission is checked, then the work, its audit entries and its announcements
   * commit together. Changes run one at a time, so what one has read stays true until it ends.
   */
  async make<Result>(actor: Actor, permission: Permission, work: Work<Result>): Promise<Result> {
    requirePermission(actor, permission);
    const result = await this.database.transaction(async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock($1)', [CHANGE_LOCK]);
      return work(new Change(manager, actor, this.outbox));
    });
    await this.outbox.deliver();
    return result;
  }

  /** Does the work as `make` would, then undoes it. */
  rehearse<Result>(actor: Actor, permission: Permission, work: Work<Result>): Promise<Result> {
    return this.make(actor, permission, async (change) => {
      await change.manager.query('SAVEPOINT rehearsal');
      const result = await work(change);
      await change.manager.query('ROLLBACK TO SAVEPOINT rehearsal');
      return result;
    });
  }
}
