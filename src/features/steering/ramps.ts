import { Injectable } from '@nestjs/common';
import type { RampStep, TakenStep } from '../../core/experiment/ramp.js';
import type { Run } from '../../core/experiment/run.js';
import { Refusal } from '../../core/refusal.js';
import { stepsLeft } from '../../core/steering/ramp.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Loop } from '../../infra/jobs/loop.js';
import { RAMP_CHANGED } from '../experiments/index.js';
import { Adjustments } from './adjustments.js';
import { Fleet, type Member } from './fleet.js';

const noting =
  (step: TakenStep) =>
  (run: Run): Run => ({ ...run, ramped: [...(run.ramped ?? []), step] });

/** Takes the steps of ramps when they are due. Of those that fell due while the server was down, it takes the latest. */
@Injectable()
export class Ramps extends Loop {
  constructor(
    link: DatabaseLink,
    private readonly fleet: Fleet,
    private readonly adjustments: Adjustments,
    outbox: Outbox,
  ) {
    super(link);
    outbox.subscribe(RAMP_CHANGED, () => this.wake());
  }

  protected async step(): Promise<number> {
    let next = Infinity;
    const failures: unknown[] = [];
    for (const member of await this.fleet.list()) {
      const steps = stepsLeft(member.experiment);
      const due = steps.findLast(({ at }) => Date.parse(at) <= Date.now());
      if (due) await this.take(member, due).catch((error: unknown) => failures.push(error));
      next = Math.min(next, ...steps.map(({ at }) => Date.parse(at)));
    }
    if (failures.length > 0) throw failures[0];
    return Math.max(0, next - Date.now());
  }

  private async take(member: Member, { at, traffic }: RampStep): Promise<void> {
    const { traffic: from, ramp } = member.experiment;
    try {
      await this.adjustments.make(member, {
        action: 'ramped',
        reason: `The step of ${at} fell due.`,
        edit: { traffic, ramp },
        amend: noting({ at, from, to: traffic }),
      });
    } catch (error) {
      if (!(error instanceof Refusal) || error.kind === 'unavailable') throw error;
      await this.adjustments.make(member, {
        action: 'updated',
        reason: `The step of ${at} to ${traffic}% was refused. ${error.message}`,
        amend: noting({ at, from, to: from, refusal: error.message }),
      });
    }
  }
}
