import { Injectable } from '@nestjs/common';
import { intakeOf } from '../../core/query/experiment/intake.js';
import type { Tally } from '../../core/query/experiment/tally.js';
import type { Report } from '../../core/report/schema.js';
import type { Environment } from '../team/index.js';
import type { FinalLook } from './final-look.entity.js';
import { FinalLooks } from './final-looks.js';
import { daysLeftOf, isLookDue, lastMidnights, progressOf } from './progress.js';
import type { Result } from './results.schemas.js';
import type { RunStudy } from './studies.js';
import { UnitStates } from './unit-states.js';

/** Where a run stands against its plan. */
@Injectable()
export class Outlooks {
  constructor(
    private readonly finalLooks: FinalLooks,
    private readonly states: UnitStates,
  ) {}

  /** Takes the final look if it is due. */
  async of(
    environment: Environment,
    study: RunStudy,
    tally: Tally,
    running: Report,
  ): Promise<{ progress: Result['progress']; look: FinalLook | null }> {
    const { run, asOf } = study;
    const progress = progressOf(study, running);
    const look =
      (await this.finalLooks.find(study)) ??
      (isLookDue(study, progress, tally) ? await this.finalLooks.take(environment, study, tally) : null);
    if (look) return { progress: { ...progress, daysLeft: 0 }, look };
    if (!run.plan || run.planChanged || run.endedAt !== null) return { progress, look };

    const midnights = lastMidnights(run, asOf, environment.project.timeZone);
    const intake = run.plan.units ? await this.states.read(study, (units) => intakeOf(units, midnights)) : [];
    return { progress: { ...progress, daysLeft: daysLeftOf(study, progress, intake) }, look };
  }
}
