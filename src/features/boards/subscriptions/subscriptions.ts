import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { nextOccasion } from '../../../core/board/schedule.js';
import { Refusal } from '../../../core/refusal.js';
import { isStorable } from '../../../core/text.js';
import { Mailer } from '../../../infra/mail/mailer.js';
import { type Actor, type Change, Changes, type Environment } from '../../team/index.js';
import { BoardChecks } from '../board-checks.js';
import { SubscriptionEntity, type SubscriptionRow } from '../boards.entities.js';
import { Boards } from '../boards.js';
import type { SubscriptionList, SubscriptionTerms, SubscriptionView } from './subscriptions.schemas.js';

export const SUBSCRIPTION_DUE = 'subscription-due';

export interface SubscriptionAddress {
  environment: Environment;
  /** The board's. */
  key: string;
  id: string;
}

function view({ id, terms, dueAt, delivery }: SubscriptionRow): SubscriptionView {
  return { id, ...terms, dueAt: dueAt.toISOString(), delivery };
}

@Injectable()
export class Subscriptions {
  constructor(
    private readonly database: DataSource,
    private readonly changes: Changes,
    private readonly boards: Boards,
    private readonly checks: BoardChecks,
    private readonly mailer: Mailer,
  ) {}

  async list(environment: Environment, key: string): Promise<SubscriptionList> {
    const where = { boardId: (await this.boards.get(environment, key)).id };
    const rows = await this.database.manager.find(SubscriptionEntity, { where, order: { createdAt: 'ASC' } });
    return { canSend: this.mailer.isSetUp, subscriptions: rows.map(view) };
  }

  async create(
    actor: Actor,
    environment: Environment,
    key: string,
    given: SubscriptionTerms,
  ): Promise<SubscriptionView> {
    this.mailer.requireSetUp();
    const planned = await this.plan(environment, given);
    return this.changes.make(actor, 'administer', async (change) => {
      const { id: boardId } = await this.boards.get(environment, key, change.manager);
      await change.record({
        action: 'subscription.created',
        subject: key,
        scope: environment,
        after: planned.terms,
      });
      return this.save(change, environment, { id: randomUUID(), boardId, ...planned, createdAt: new Date() });
    });
  }

  /** Gives up a delivery that is being retried, since its recipients or viewer may no longer be right. */
  async replace(
    actor: Actor,
    address: SubscriptionAddress,
    given: SubscriptionTerms,
  ): Promise<SubscriptionView> {
    const { environment, key } = address;
    const planned = await this.plan(environment, given);
    return this.changes.make(actor, 'administer', async (change) => {
      const row = await this.get(change, address);
      await change.record({
        action: 'subscription.updated',
        subject: key,
        scope: environment,
        before: row.terms,
        after: planned.terms,
      });
      return this.save(change, environment, { ...row, ...planned });
    });
  }

  sendNow(actor: Actor, address: SubscriptionAddress): Promise<SubscriptionView> {
    this.mailer.requireSetUp();
    return this.changes.make(actor, 'administer', async (change) => {
      const row = await this.get(change, address);
      await change.record({
        action: 'subscription.sent',
        subject: address.key,
        scope: address.environment,
        after: row.terms,
      });
      return this.save(change, address.environment, { ...row, dueAt: new Date() });
    });
  }

  remove(actor: Actor, address: SubscriptionAddress): Promise<void> {
    return this.changes.make(actor, 'administer', async (change) => {
      const { id, terms: before } = await this.get(change, address);
      await change.manager.delete(SubscriptionEntity, id);
      await change.record({
        action: 'subscription.deleted',
        subject: address.key,
        scope: address.environment,
        before,
      });
    });
  }

  private async plan(
    environment: Environment,
    given: SubscriptionTerms,
  ): Promise<Pick<SubscriptionRow, 'terms' | 'dueAt' | 'delivery'>> {
    await this.checks.ofViewer(environment, given.viewer);
    const recipients = [...new Map(given.recipients.map((to) => [to.toLowerCase(), to])).values()];
    const dueAt = nextOccasion(given.schedule, new Date(), environment.project.timeZone);
    return { terms: { ...given, recipients }, dueAt, delivery: null };
  }

  private async get(
    { manager }: Change,
    { environment, key, id }: SubscriptionAddress,
  ): Promise<SubscriptionRow> {
    const { id: boardId } = await this.boards.get(environment, key, manager);
    const row = isStorable(id) && (await manager.findOneBy(SubscriptionEntity, { id, boardId }));
    if (!row)
      throw new Refusal('not-found', 'subscription-not-found', 'This board has no such subscription.');
    return row;
  }

  private async save(
    change: Change,
    environment: Environment,
    row: SubscriptionRow,
  ): Promise<SubscriptionView> {
    await change.manager.save(SubscriptionEntity, row);
    await change.announce(SUBSCRIPTION_DUE, environment.id);
    return view(row);
  }
}
