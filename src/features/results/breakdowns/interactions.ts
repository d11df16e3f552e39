import { Injectable } from '@nestjs/common';
import type { Run } from '../../../core/experiment/run.js';
import { crossingOf } from '../../../core/query/experiment/crossing.js';
import { readingsOf } from '../../../core/query/experiment/readings.js';
import { type Crossed, interactionsOf } from '../../../core/report/interactions.js';
import { upTo } from '../../datasets/index.js';
import { Experiments } from '../../experiments/index.js';
import type { Environment } from '../../team/index.js';
import { type RunStudy, Studies } from '../studies.js';
import { UnitStates } from '../unit-states.js';
import type { Interactions } from './breakdowns.schemas.js';
import { chosenMetric, refuseSwitchback } from './chosen.js';

function overlap(a: Run, b: Run): boolean {
  const startsBeforeEnd = (one: Run, other: Run): boolean =>
    other.endedAt === null || Date.parse(one.startedAt) < Date.parse(other.endedAt);
  return a.unit === b.unit && startsBeforeEnd(a, b) && startsBeforeEnd(b, a);
}

@Injectable()
export class InteractionTests {
  constructor(
    private readonly experiments: Experiments,
    private readonly studies: Studies,
    private readonly states: UnitStates,
  ) {}

  /** Against the latest run of each other experiment that ran at the same time on the same kind of unit. */
  async of(environment: Environment, study: RunStudy, key: string | undefined): Promise<Interactions> {
    refuseSwitchback(study);
    const metric = chosenMetric(study, key);
    const reading = readingsOf(study)[study.metrics.indexOf(metric)]!;
    const crossed: Crossed[] = [];
    for (const { id, key, runs, switchback } of await this.experiments.list(environment)) {
      const run = runs.findLast((each) => overlap(each, study.run));
      if (!run || switchback || id === study.experiment.id) continue;
      const live = await this.studies.ofRun(environment, key, run.number);
      const other = { ...live, exposures: upTo(live.exposures, study.shipment?.inputs.position) };
      const periods = await this.states.read(study, (units) => crossingOf(study, units, reading, other));
      crossed.push({ key, run, periods });
    }
    const goal = { name: metric.name ?? metric.key, type: reading.type };
    return {
      run: study.run.number,
      metric: metric.key,
      type: goal.type,
      ...interactionsOf(study.run, goal, crossed),
    };
  }
}
