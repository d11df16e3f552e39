import { Injectable } from '@nestjs/common';
import { isFrom } from '../../core/query/experiment/study.js';
import { tallyOf } from '../../core/query/experiment/tally.js';
import { unitColumns } from '../../core/query/experiment/units.js';
import { column } from '../../core/query/expression.js';
import { columnsNamed, select } from '../../core/query/relation.js';
import type { Report } from '../../core/report/schema.js';
import { breachesIn, describeHarm, resumedAfter } from '../../core/steering/harm.js';
import { runningReport, type RunStudy, UnitStates } from '../results/index.js';
import type { Environment } from '../team/index.js';
import { Adjustments } from './adjustments.js';

/** Pauses an experiment that asks for it when a guardrail is breached. */
@Injectable()
export class HarmGuard {
  constructor(
    private readonly states: UnitStates,
    private readonly adjustments: Adjustments,
  ) {}

  /** A breach that a person has resumed after must show again among the units that came since. Resolves to whether it paused. */
  async check(environment: Environment, study: RunStudy, running: Report): Promise<boolean> {
    const { experiment, run } = study;
    if (!experiment.pauseOnHarm) return false;
    const breaches = breachesIn(running);
    const unseen = breaches.filter((breach) => resumedAfter(run, breach) === undefined);
    const resumedAt = breaches
      .flatMap((breach) => resumedAfter(run, breach) ?? [])
      .sort()
      .at(-1);
    const isAgain = unseen.length === 0 && resumedAt !== undefined;
    const found = isAgain ? breachesIn(await this.reportSince(study, resumedAt)) : breaches;
    if (found.length === 0) return false;

    const reason = describeHarm(found, isAgain);
    const named = found.map(({ metric, variant }) => ({ metric: metric.key, variant }));
    await this.adjustments.make(
      { environment, experiment },
      {
        action: 'paused',
        reason,
        edit: { status: 'paused' },
        amend: (paused, at) => ({
          ...paused,
          harms: [...(paused.harms ?? []), { at, breaches: named, reason }],
        }),
      },
    );
    return true;
  }

  private async reportSince(study: RunStudy, start: string): Promise<Report> {
    const columns = columnsNamed(unitColumns(study));
    const { observed } = await this.states.read(study, (units) =>
      tallyOf(study, select({ from: units, where: [isFrom(column('exposed'), start)], columns })),
    );
    return runningReport(observed, study.run);
  }
}
