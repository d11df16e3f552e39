import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import { compileExperiment } from '../../core/experiment/compile.js';
import { definitionOf, type Experiment } from '../../core/experiment/definition.js';
import { metricsOf, type MetricUse } from '../../core/experiment/roles.js';
import { notFound } from '../../core/refusal.js';
import { invalidInput } from '../../core/validate.js';
import { keySchema } from '../../core/text.js';
import { Metrics } from '../metrics/index.js';
import type { Edition } from '../rulebook/index.js';
import type { Environment, Project } from '../team/index.js';
import { ExperimentEntity } from './experiment.entity.js';
import { RAMP_CHANGED } from './topics.js';

export type StoredExperiment = Experiment & { id: number };

/** What the audit log says of a change that is more than an edit. */
export interface Cause {
  action: string;
  reason: string;
}

function toExperiment({ id, state }: { id: number; state: object }): StoredExperiment {
  return { id, ...(state as Experiment) };
}

@Injectable()
export class ExperimentStore {
  constructor(
    private readonly database: DataSource,
    private readonly metrics: Metrics,
  ) {
    metrics.protectUses((manager, project, key) => this.withMetric(manager, project, key));
  }

  /** Newest first. */
  async list({ id }: Pick<Environment, 'id'>, manager = this.database.manager): Promise<StoredExperiment[]> {
    return (
      await manager.find(ExperimentEntity, { where: { environmentId: id }, order: { id: 'DESC' } })
    ).map(toExperiment);
  }

  async everywhere(): Promise<{ environmentId: number; experiment: StoredExperiment }[]> {
    const rows = await this.database.manager.find(ExperimentEntity, { order: { id: 'DESC' } });
    return rows.map((row) => ({ environmentId: row.environmentId, experiment: toExperiment(row) }));
  }

  async find(
    { id }: Environment,
    key: string,
    manager: EntityManager,
  ): Promise<StoredExperiment | undefined> {
    if (!keySchema.safeParse(key).success) return undefined;
    const row = await manager.findOneBy(ExperimentEntity, { environmentId: id, key });
    return row ? toExperiment(row) : undefined;
  }

  async get(
    environment: Environment,
    key: string,
    manager = this.database.manager,
  ): Promise<StoredExperiment> {
    const experiment = await this.find(environment, key, manager);
    if (experiment) return experiment;
    throw notFound(
      'experiment',
      key,
      (await this.list(environment, manager)).map((other) => other.key),
    );
  }

  /** One step of a larger change. */
  async save(
    edition: Edition,
    before: StoredExperiment | undefined,
    after: Experiment,
    cause?: Cause,
  ): Promise<StoredExperiment> {
    const { change, environment } = edition;
    await edition.enter(compileExperiment(after, edition.book));
    if (before?.version === after.version) return before;
    await this.checkMetrics(change.manager, environment.project, metricsOf(after));
    const row = {
      ...(before && { id: before.id }),
      environmentId: environment.id,
      key: after.key,
      state: after,
    };
    const { id } = await change.manager.save(ExperimentEntity, row);
    await change.record({
      action: `experiment.${cause?.action ?? describeChange(before, after)}`,
      subject: after.key,
      scope: environment,
      before: before && definitionOf(before),
      after: { ...definitionOf(after), reason: cause?.reason },
    });
    if (after.ramp.length > 0) await change.announce(RAMP_CHANGED, environment.id);
    return { id, ...after };
  }

  async remove(edition: Edition, experiment: StoredExperiment): Promise<void> {
    const { change, environment } = edition;
    await edition.remove({ kind: 'experiment', key: experiment.key });
    await change.manager.delete(ExperimentEntity, experiment.id);
    await change.record({
      action: 'experiment.deleted',
      subject: experiment.key,
      scope: environment,
      before: definitionOf(experiment),
    });
  }

  private async checkMetrics(
    manager: EntityManager,
    project: Project,
    uses: readonly MetricUse[],
  ): Promise<void> {
    if (uses.length === 0) return;
    const known = (await this.metrics.list(project, manager)).map(({ key }) => key);
    const issues = uses.flatMap(({ key, path }) =>
      known.includes(key) ? [] : [{ path, message: notFound('metric', key, known).message }],
    );
    if (issues.length > 0) throw invalidInput(issues);
  }

  private async withMetric(manager: EntityManager, project: Project, metric: string): Promise<string[]> {
    const rows = await manager.findBy(ExperimentEntity, {
      environmentId: In(project.environments.map(({ id }) => id)),
    });
    return rows
      .filter((row) => metricsOf(toExperiment(row)).some(({ key }) => key === metric))
      .map(({ key }) => key);
  }
}

function describeChange(before: Experiment | undefined, after: Experiment): string {
  if (!before) return 'created';
  if (before.runs.length < after.runs.length) return before.status === 'draft' ? 'started' : 'restarted';
  if (before.status === after.status) return 'updated';
  return after.status === 'running' ? 'resumed' : after.status;
}
