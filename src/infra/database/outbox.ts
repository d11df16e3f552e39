import {
  type BeforeApplicationShutdown,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { DataSource, type EntityManager, EntitySchema } from 'typeorm';
import { DatabaseLink } from './database-link.js';

/** Names a kind of change to an environment that other features react to. */
export type Topic = string;

type Handler = (environmentId: number) => Promise<void> | void;

export const OutboxEntity = new EntitySchema<{ id: number; topic: Topic; environmentId: number }>({
  name: 'outbox',
  columns: {
    id: { type: 'integer', primary: true, generated: true },
    topic: { type: 'text' },
    environmentId: { type: 'integer', name: 'environment_id' },
  },
});

const RETRY_MS = 5000;

/** Messages are stored with the change that caused them and delivered at least once, even across a crash. */
@Injectable()
export class Outbox implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new Logger(Outbox.name);
  private readonly subscriptions: { topic: Topic; handler: Handler }[] = [];
  private delivering = Promise.resolve();
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: DataSource,
    private readonly link: DatabaseLink,
  ) {}

  /** Call it from a constructor or `onModuleInit`. The handler must be harmless to repeat. */
  subscribe(topic: Topic, handler: Handler): void {
    this.subscriptions.push({ topic, handler });
  }

  async add(manager: EntityManager, topic: Topic, environmentId: number): Promise<void> {
    await manager.insert(OutboxEntity, { topic, environmentId });
  }

  /** Resolves once every committed message has been tried. Those that failed are tried again later. */
  deliver(): Promise<void> {
    this.delivering = this.delivering
      .then(() => this.deliverStored())
      .catch((error) => this.retryAfter(error));
    return this.delivering;
  }

  onApplicationBootstrap(): Promise<void> {
    return this.link.whenOpen(() => this.deliver());
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.delivering;
    clearTimeout(this.retry);
  }

  private async deliverStored(): Promise<void> {
    const stored = await this.database.manager.find(OutboxEntity, { order: { id: 'ASC' } });
    for (const { id, topic, environmentId } of stored) {
      const subscribers = this.subscriptions.filter((subscription) => subscription.topic === topic);
      const outcomes = await Promise.allSettled(
        subscribers.map(async ({ handler }) => handler(environmentId)),
      );
      const failure = outcomes.find((outcome) => outcome.status === 'rejected');
      if (failure) this.retryAfter(failure.reason);
      else await this.database.manager.delete(OutboxEntity, { id });
    }
  }

  private retryAfter(error: unknown): void {
    this.logger.error(error);
    clearTimeout(this.retry);
    this.retry = setTimeout(() => void this.deliver(), RETRY_MS).unref();
  }
}
