import {
  type BeforeApplicationShutdown,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Outbox } from '../../infra/database/outbox.js';
import { environmentOf, Projects, systemActor } from '../team/index.js';
import { DecisionEntity, DraftEntity, type DraftRow } from './decisions.entities.js';
import { DRAFT_SCHEDULED, type DraftAddress, Drafts } from './drafts.js';

/** Timers do not follow a change of the clock, or count the time that the machine sleeps. */
const LONGEST_WAIT_MS = 30_000;
const RETRY_MS = 2000;

/** Publishes drafts when they are due, or at the next start if the server was down then. */
@Injectable()
export class Schedule implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new Logger(Schedule.name);
  private timer: NodeJS.Timeout | undefined;
  private working = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly link: DatabaseLink,
    private readonly database: DataSource,
    private readonly projects: Projects,
    private readonly drafts: Drafts,
    outbox: Outbox,
  ) {
    outbox.subscribe(DRAFT_SCHEDULED, () => this.wake());
  }

  onApplicationBootstrap(): Promise<void> {
    return this.link.whenOpen(() => this.wake());
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopped = true;
    await this.working;
  }

  private wake(): void {
    this.working = this.working.then(async () => {
      clearTimeout(this.timer);
      if (this.stopped) return;
      const wait = await this.publishNext().catch((error: unknown) => {
        if (!this.link.outage) this.logger.error(error);
        return RETRY_MS;
      });
      this.timer = setTimeout(() => this.wake(), Math.min(wait, LONGEST_WAIT_MS)).unref();
    });
  }

  /** Resolves to the milliseconds until there may be more to do. */
  private async publishNext(): Promise<number> {
    const draft = await this.database.manager.findOne(DraftEntity, {
      select: { id: true, decisionId: true, revision: true, publishAt: true, publisher: true },
      where: { publishAt: Not(IsNull()) },
      order: { publishAt: 'ASC', id: 'ASC' },
    });
    const wait = (draft?.publishAt?.getTime() ?? Infinity) - Date.now();
    if (!draft || wait > 0) return wait;

    const address = await this.addressOf(draft);
    const { revision, publisher } = draft;
    await this.drafts.publish(publisher!, address, { revision }).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.kind === 'unavailable') throw error;
      return this.drafts.unschedule(systemActor, address, revision, error.message);
    });
    return 0;
  }

  private async addressOf({ id, decisionId }: DraftRow): Promise<DraftAddress> {
    const { key, environmentId } = await this.database.manager.findOneByOrFail(DecisionEntity, {
      id: decisionId,
    });
    const environments = (await this.projects.list()).flatMap((project) =>
      project.environments.map((environment) => environmentOf(project, environment.key)),
    );
    return { environment: environments.find((environment) => environment.id === environmentId)!, key, id };
  }
}
