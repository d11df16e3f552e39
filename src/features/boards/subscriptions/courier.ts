import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { nextOccasion } from '../../../core/board/schedule.js';
import { Refusal } from '../../../core/refusal.js';
import { DatabaseLink } from '../../../infra/database/database-link.js';
import { Outbox } from '../../../infra/database/outbox.js';
import { Loop } from '../../../infra/jobs/loop.js';
import { type Mail, Mailer } from '../../../infra/mail/mailer.js';
import { Projects } from '../../team/index.js';
import { BoardEntity, SubscriptionEntity, type SubscriptionRow } from '../boards.entities.js';
import { Digests } from './digests.js';
import { SUBSCRIPTION_DUE } from './subscriptions.js';
import type { Delivery } from './subscriptions.schemas.js';

const RETRY_SECONDS = [2, 60, 300, 1800, 7200, 21_600];

/** Sends subscriptions when they are due. What was missed while the server was down is sent once, at the next start. */
@Injectable()
export class Courier extends Loop {
  constructor(
    link: DatabaseLink,
    private readonly database: DataSource,
    private readonly projects: Projects,
    private readonly digests: Digests,
    private readonly mailer: Mailer,
    outbox: Outbox,
  ) {
    super(link);
    outbox.subscribe(SUBSCRIPTION_DUE, () => this.wake());
  }

  protected async step(): Promise<number> {
    const [row] = await this.database.manager.find(SubscriptionEntity, { order: { dueAt: 'ASC' }, take: 1 });
    const wait = (row?.dueAt.getTime() ?? Infinity) - Date.now();
    if (!row || wait > 0) return wait;

    const { environmentId, definition: board } = await this.database.manager.findOneByOrFail(BoardEntity, {
      id: row.boardId,
    });
    const environment = (await this.projects.environments()).get(environmentId)!;
    const { recipients, schedule, viewer } = row.terms;
    const delivery: Delivery = row.delivery?.waiting.length
      ? row.delivery
      : {
          startedAt: row.dueAt.toISOString(),
          tries: 0,
          sent: [],
          waiting: recipients,
          failed: [],
          problems: [],
        };
    delivery.problems = delivery.problems.filter((problem) =>
      delivery.failed.some((to) => problem.includes(to)),
    );
    try {
      const scope = { environment, source: 'e-mail', by: 'Liftgate' };
      const { mail, problems } = await this.digests.of({ scope, board, viewer });
      delivery.problems.push(...problems);
      await this.deliver(row, delivery, mail);
    } catch (error) {
      if (!(error instanceof Refusal)) this.logger.error(error);
      delivery.problems.push(
        error instanceof Refusal ? error.message : "Something failed. The cause is in the server's log.",
      );
    }

    const pause = RETRY_SECONDS[delivery.tries++];
    if (pause === undefined) delivery.failed.push(...delivery.waiting.splice(0));
    const next = nextOccasion(schedule, new Date(), environment.project.timeZone);
    if (delivery.problems.length > 0)
      this.logger.warn(`The e-mail of "${board.key}": ${delivery.problems.join(' ')}`);
    await this.note(row, delivery, delivery.waiting.length > 0 ? new Date(Date.now() + 1000 * pause!) : next);
    return 0;
  }

  /** Each outcome is stored before the next e-mail goes, so that a restart repeats none. */
  private async deliver(row: SubscriptionRow, delivery: Delivery, mail: Mail): Promise<void> {
    for (const to of delivery.waiting) {
      if (!(await this.note(row, delivery, row.dueAt))) return;
      const refusal = await this.mailer
        .send(to, `${row.id} ${delivery.startedAt}`, mail)
        .catch((error: unknown) => {
          if (error instanceof Refusal && ['mail-refused', 'mail-deferred'].includes(error.code))
            return error;
          throw error;
        });
      if (refusal) delivery.problems.push(refusal.message);
      if (refusal?.kind === 'unavailable') continue;
      delivery.waiting = delivery.waiting.filter((other) => other !== to);
      delivery[refusal ? 'failed' : 'sent'].push(to);
    }
  }

  /** False if the subscription has been changed or ended meanwhile. */
  private async note({ id, terms }: SubscriptionRow, delivery: Delivery, dueAt: Date): Promise<boolean> {
    const [changed] = await this.database.query<[unknown[]]>(
      'UPDATE subscriptions SET delivery = $3::text::json, due_at = $4 WHERE id = $1 AND terms::jsonb = $2::text::jsonb RETURNING id',
      [id, JSON.stringify(terms), JSON.stringify(delivery), dueAt],
    );
    return changed.length > 0;
  }
}
