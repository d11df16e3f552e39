import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { metricsOf } from '../../core/experiment/roles.js';
import type { Run } from '../../core/experiment/run.js';
import { inBlocks } from '../../core/query/experiment/blocks.js';
import type { Study } from '../../core/query/experiment/study.js';
import { notFound, Refusal } from '../../core/refusal.js';
import { Datasets, eventsOf, exposuresOf, upTo } from '../datasets/index.js';
import { ExposureLog } from '../events/index.js';
import { Experiments, type StoredExperiment } from '../experiments/index.js';
import { MetricDatasets, Metrics } from '../metrics/index.js';
import { Attributes, Rulebook } from '../rulebook/index.js';
import type { Environment } from '../team/index.js';
import { type Inputs, type Shipment, ShipmentEntity } from './shipment.entity.js';

export interface Subject extends Pick<Study, 'metrics' | 'varianceReduction' | 'events' | 'exposures'> {
  experiment: StoredExperiment;
  /** Everything acknowledged before this time can be read. */
  asOf: Date;
}

export type RunStudy = Subject & Study & { shipment: Shipment | null };

function subjectOf(
  { id }: Environment,
  experiment: StoredExperiment,
  { settings, metrics, isPublic, idPlaces, position }: Inputs,
  asOf: Date,
): Subject {
  return {
    experiment: { ...experiment, ...settings },
    asOf,
    metrics: metricsOf(settings).flatMap(({ key, role, margin }) =>
      metrics
        .filter((metric) => metric.key === key)
        .map((metric) => ({ ...metric, role, margin: margin === null ? null : margin / 100 })),
    ),
    varianceReduction: settings.varianceReduction,
    events: upTo(eventsOf(id, new Map(idPlaces)), position),
    exposures: upTo(exposuresOf(id, { key: experiment.key, public: isPublic }, new Map(idPlaces)), position),
  };
}

function runOf({ key, runs }: StoredExperiment, number?: number): Run {
  if (runs.length === 0) {
    throw new Refusal('conflict', 'not-started', `"${key}" is a draft. Start it to get results.`);
  }
  const run = runs.findLast((candidate) => number === undefined || candidate.number === number);
  if (run) return run;
  throw notFound(
    'run',
    String(number),
    runs.map((each) => String(each.number)),
  );
}

@Injectable()
export class Studies {
  constructor(
    private readonly experiments: Experiments,
    private readonly metrics: Metrics,
    private readonly metricDatasets: MetricDatasets,
    private readonly exposureLog: ExposureLog,
    private readonly rulebook: Rulebook,
    private readonly attributes: Attributes,
    private readonly datasets: Datasets,
    private readonly database: DataSource,
  ) {}

  async subject(environment: Environment, key: string): Promise<Subject> {
    const asOf = new Date();
    const experiment = await this.experiments.get(environment, key);
    return subjectOf(environment, experiment, await this.inputsOf(environment, experiment), asOf);
  }

  /** Without a number, of the latest run. One that was shipped is as it stood then. */
  async ofRun(environment: Environment, key: string, number?: number): Promise<RunStudy> {
    const now = new Date();
    const experiment = await this.experiments.get(environment, key);
    const run = runOf(experiment, number);
    const shipment =
      run.endedAt === null
        ? null
        : await this.database.manager.findOneBy(ShipmentEntity, {
            experimentId: experiment.id,
            run: run.number,
          });
    const inputs = shipment?.inputs ?? (await this.inputsOf(environment, experiment));
    const asOf = shipment ? new Date(shipment.decision.at) : now;
    return this.studyOf(environment, subjectOf(environment, experiment, inputs, asOf), run, inputs, shipment);
  }

  /** The latest run as if it ended now, and the inputs from which it can be studied the same way ever after. */
  async freeze(
    environment: Environment,
    experiment: StoredExperiment,
  ): Promise<{ inputs: Inputs; study: RunStudy }> {
    const asOf = new Date();
    const inputs = {
      ...(await this.inputsOf(environment, experiment)),
      position: await this.datasets.newestPosition(),
    };
    const run = runOf(experiment);
    const ended = { ...run, endedAt: run.endedAt ?? asOf.toISOString() };
    const subject = subjectOf(environment, experiment, inputs, asOf);
    return { inputs, study: await this.studyOf(environment, subject, ended, inputs, null) };
  }

  private async studyOf(
    environment: Environment,
    subject: Subject,
    run: Run,
    { position }: Inputs,
    shipment: Shipment | null,
  ): Promise<RunStudy> {
    const { experiment, metrics, asOf } = subject;
    const unit = run.switchback ? run.switchback.region : run.unit;
    return inBlocks({
      ...subject,
      ...(await this.metricDatasets.bind(environment, metrics, { unit, asOf, position })),
      run,
      isFirstRun: run.number === experiment.runs[0]?.number,
      shipment,
    });
  }

  private async inputsOf(environment: Environment, experiment: StoredExperiment): Promise<Inputs> {
    const { key, goals, guardrails, exploratory, varianceReduction } = experiment;
    const used = metricsOf(experiment).map((use) => use.key);
    const metrics = (await this.metrics.list(environment.project)).filter((metric) =>
      used.includes(metric.key),
    );
    await this.exposureLog.flush();
    const isPublic = await this.rulebook.wasPublic(environment, key);
    const idPlaces = [...(await this.attributes.idPlaces(environment.project))];
    return { settings: { goals, guardrails, exploratory, varianceReduction }, metrics, isPublic, idPlaces };
  }
}
