import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { Refusal } from '../../core/refusal.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Loop } from '../../infra/jobs/loop.js';
import { Projects, systemActor } from '../team/index.js';
import { DecisionEntity, DraftEntity, type DraftRow } from './decisions.entities.js';
import { DRAFT_SCHEDULED, type DraftAddress, Drafts } from './drafts.js';

/** Publishes drafts when they are due, or at the next start if the server was down then. */
@Injectable()
export class Schedule extends Loop {
  constructor(
    link: DatabaseLink,
    private readonly database: DataSource,
    private readonly projects: Projects,
    private readonly drafts: Drafts,
    outbox: Outbox,
  ) {
    super(link);
    outbox.subscribe(DRAFT_SCHEDULED, () => this.wake());
  }

  protected async step(): Promise<number> {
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
    return { environment: (await this.projects.environments()).get(environmentId)!, key, id };
  }
}
