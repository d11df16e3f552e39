import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Run } from '../../core/experiment/run.js';
import type { Tally } from '../../core/query/experiment/tally.js';
import type { Report } from '../../core/report/schema.js';
import { ExposureLog } from '../events/index.js';
import type { Environment } from '../team/index.js';
import type { FinalLook } from './final-look.entity.js';
import { Checkup } from './health/checkup.js';
import { noticesOf } from './health/notices.js';
import { Outlooks } from './outlooks.js';
import { finalReport, redefinedSince, runningReport } from './plan.js';
import type { Result, RunQuery } from './results.schemas.js';
import { type RunStudy, Studies } from './studies.js';
import { UnitStates } from './unit-states.js';

@Injectable()
export class Results {
  constructor(
    private readonly studies: Studies,
    private readonly states: UnitStates,
    private readonly outlooks: Outlooks,
    private readonly exposureLog: ExposureLog,
    private readonly checkup: Checkup,
  ) {}

  async of(environment: Environment, key: string, query: RunQuery): Promise<Result> {
    return (await this.assess(environment, await this.studies.ofRun(environment, key, query.run))).result;
  }

  /** `running` covers all the data, also where the result rests on the final look. */
  async assess(
    environment: Environment,
    study: RunStudy,
  ): Promise<{ result: Result; running: Report; tally: Tally }> {
    const { experiment, run, asOf, shipment } = study;
    const { key } = experiment;
    const isPaused = experiment.status === 'paused' && run === experiment.runs.at(-1);
    const isOver = run.endedAt !== null && !isPaused;

    const tally = shipment?.tally ?? (await this.states.tally(study));
    const running = runningReport(tally.observed, run, isOver);
    const { progress, look } = await this.outlooks.of(environment, study, tally, running);
    const redefined = look ? redefinedSince(look, study) : [];
    const final = look && finalReport(look.observed, running, redefined);
    const report = final ?? running;

    const facts = {
      experiment: key,
      run: {
        number: run.number,
        startedAt: run.startedAt,
        endedAt: run.endedAt,
        pauses: run.pauses,
        harms: run.harms,
      },
      asOf: asOf.toISOString(),
      lostExposures: await this.exposureLog.lost(environment.id, key, run.number),
      bots: tally.bots,
      skippedValues: tally.metrics.flatMap(({ metric, skippedValues: events }) =>
        events > 0 ? { metric, events } : [],
      ),
      progress,
      shipped: shipment?.decision ?? null,
      finalLook: { state: stateOf(look, run, isOver), at: look?.takenAt.toISOString() ?? null },
      later: look && report === final && hasMovedOn(tally, look) ? withoutAdvice(running) : null,
    };
    const health = await this.checkup.of(study, tally, report, noticesOf(facts, isPaused, redefined));
    return { result: { ...report, health, ...facts }, running, tally };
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
