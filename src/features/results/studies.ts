import { Injectable } from '@nestjs/common';
import { metricsOf } from '../../core/experiment/roles.js';
import type { Study } from '../../core/query/experiment/study.js';
import { notFound, Refusal } from '../../core/refusal.js';
import { eventsOf, exposuresOf } from '../datasets/index.js';
import { ExposureLog } from '../events/index.js';
import { Experiments, type StoredExperiment } from '../experiments/index.js';
import { Metrics } from '../metrics/index.js';
import { Rulebook } from '../rulebook/index.js';
import type { Environment } from '../team/index.js';

export interface Subject extends Pick<Study, 'metrics' | 'varianceReduction' | 'events' | 'exposures'> {
  experiment: StoredExperiment;
  /** Everything acknowledged before this time can be read. */
  asOf: Date;
}

@Injectable()
export class Studies {
  constructor(
    private readonly experiments: Experiments,
    private readonly metrics: Metrics,
    private readonly exposureLog: ExposureLog,
    private readonly rulebook: Rulebook,
  ) {}

  async subject(environment: Environment, key: string): Promise<Subject> {
    const asOf = new Date();
    const experiment = await this.experiments.get(environment, key);
    const metrics = await this.metrics.list(environment.project);
    await this.exposureLog.flush();
    return {
      experiment,
      asOf,
      metrics: metricsOf(experiment).flatMap(({ key, role, margin }) =>
        metrics
          .filter((metric) => metric.key === key)
          .map((metric) => ({ ...metric, role, margin: margin === null ? null : margin / 100 })),
      ),
      varianceReduction: experiment.varianceReduction,
      events: eventsOf(environment.id),
      exposures: exposuresOf(environment.id, {
        key,
        public: await this.rulebook.wasPublic(environment, key),
      }),
    };
  }

  /** Without a number, of the latest run. */
  async ofRun(environment: Environment, key: string, number?: number): Promise<Subject & Study> {
    const subject = await this.subject(environment, key);
    const { runs } = subject.experiment;
    if (runs.length === 0) {
      throw new Refusal('conflict', 'not-started', `"${key}" is a draft. Start it to get results.`);
    }
    const run = runs.findLast((candidate) => number === undefined || candidate.number === number);
    if (!run)
      throw notFound(
        'run',
        String(number),
        runs.map((each) => String(each.number)),
      );
    return { ...subject, run, isFirstRun: run === runs[0] };
  }
}
