import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Run } from '../../core/experiment/run.js';
import { type Tally, tallyOf } from '../../core/query/experiment/tally.js';
import type { Report } from '../../core/report/schema.js';
import { sum } from '../../core/stats/moments.js';
import { ExposureLog } from '../events/index.js';
import type { Environment } from '../team/index.js';
import type { FinalLook } from './final-look.entity.js';
import { FinalLooks } from './final-looks.js';
import { noticesOf } from './notices.js';
import { finalReport, progressOf, runningReport } from './plan.js';
import type { Result, RunQuery } from './results.schemas.js';
import { Studies } from './studies.js';
import { UnitStates } from './unit-states.js';

@Injectable()
export class Results {
  constructor(
    private readonly studies: Studies,
    private readonly states: UnitStates,
    private readonly finalLooks: FinalLooks,
    private readonly exposureLog: ExposureLog,
  ) {}

  async of(environment: Environment, key: string, query: RunQuery): Promise<Result> {
    const study = await this.studies.ofRun(environment, key, query.run);
    const { experiment, run, asOf } = study;
    const isPaused = experiment.status === 'paused' && run === experiment.runs.at(-1);
    const isOver = run.endedAt !== null && !isPaused;

    const tally = await this.states.read(study, (units) => tallyOf(study, units));
    const running = runningReport(tally.observed, run, isOver);
    const progress = progressOf(run, sum(running.variants.map(({ units }) => units)), asOf);
    const isDue = progress.fraction === 1 && !run.planChanged;
    const look =
      (await this.finalLooks.find(study)) ??
      (isDue ? await this.finalLooks.take(environment, study, tally) : null);
    const final = look && finalReport(look.observed);
    // Health comes before lift: a failed check at a later look overrules the final one.
    const report = final && (running.health.ok || !final.health.ok) ? final : running;

    const facts = {
      experiment: key,
      run: { number: run.number, startedAt: run.startedAt, endedAt: run.endedAt, pauses: run.pauses },
      asOf: asOf.toISOString(),
      lostExposures: await this.exposureLog.lost(environment.id, key, run.number),
      skippedValues: tally.metrics.flatMap(({ metric, skippedValues: events }) =>
        events > 0 ? { metric, events } : [],
      ),
      progress,
      finalLook: { state: stateOf(look, run, isOver), at: look?.takenAt.toISOString() ?? null },
      later: look && report === final && hasMovedOn(tally, look) ? withoutAdvice(running) : null,
    };
    const warnings = [...report.health.warnings, ...noticesOf(facts, isPaused)];
    return { ...report, health: { ...report.health, warnings }, ...facts };
  }
}

function stateOf(
  look: FinalLook | null,
  { plan, planChanged }: Run,
  isOver: boolean,
): Result['finalLook']['state'] {
  if (look) return 'taken';
  if (!plan) return 'unplanned';
  return planChanged || isOver ? 'forfeited' : 'pending';
}

/** Compares counts alone, since sums of the same values differ in their last digits with the order of adding. */
function hasMovedOn(tally: Tally, look: FinalLook): boolean {
  const counts = ({ observed, events }: Tally | FinalLook): unknown[] => [
    events,
    observed.goals.map(({ key, pending }) => [key, pending ?? 0]),
    observed.periods.flatMap(({ cells }) => cells.map(({ units }) => units)),
  ];
  return !isDeepStrictEqual(counts(tally), counts(look));
}

function withoutAdvice({ regime, health, variants, metrics }: Report): Result['later'] {
  return { regime, health, variants: variants.map(({ key, units }) => ({ key, units })), metrics };
}
