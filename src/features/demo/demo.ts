import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { createEvaluator } from '#evaluator';
import { DAY_MS } from '../../core/metric/duration.js';
import { configOf } from '../../core/rulebook/config.js';
import { Settings } from '../../infra/config/settings.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Boards } from '../boards/index.js';
import { Definitions } from '../catalog/index.js';
import { Ingest } from '../events/index.js';
import { Experiments } from '../experiments/index.js';
import { Metrics } from '../metrics/index.js';
import { Rulebook } from '../rulebook/index.js';
import { type Environment, environmentOf, Projects, systemActor } from '../team/index.js';
import { Lending } from './lending.js';
import { metrics } from './metrics.js';
import { SeedingEntity } from './seeding.entity.js';
import { orders, shopBoard } from './shop-board.js';
import { simulate } from './simulation.js';
import { stories, type Story } from './stories.js';

const KEY = 'demo';
const BATCH = 5000;

/** Seeds the demo project before the server takes requests, so nobody sees half of it. */
@Injectable()
export class Demo implements OnApplicationBootstrap {
  constructor(
    private readonly link: DatabaseLink,
    private readonly settings: Settings,
    private readonly database: DataSource,
    private readonly projects: Projects,
    private readonly metrics: Metrics,
    private readonly experiments: Experiments,
    private readonly rulebook: Rulebook,
    private readonly ingest: Ingest,
    private readonly lending: Lending,
    private readonly definitions: Definitions,
    private readonly boards: Boards,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.link.whenOpen(() => this.seed());
  }

  private async seed(): Promise<void> {
    if (!this.settings.demo || (await this.database.manager.exists(SeedingEntity))) return;
    const existing = (await this.projects.list()).find(({ key }) => key === KEY);
    // A real project of that name is left alone. A simulated one is what an interrupted start left.
    if (existing && !existing.simulated) return;
    if (existing) await this.projects.remove(systemActor, existing);

    const project = await this.projects.create(systemActor, { key: KEY, name: 'Demo' }, true);
    for (const metric of metrics) await this.metrics.create(systemActor, project, metric);
    const environment = environmentOf(project, 'production');
    for (const story of stories) await this.tell(story, environment);
    await this.lending.seed(environment);
    await this.definitions.create(systemActor, project, orders);
    await this.boards.create(systemActor, environment, shopBoard);
    await this.database.manager.insert(SeedingEntity, { project: KEY });
  }

  private async tell({ experiment, traffic }: Story, environment: Environment): Promise<void> {
    const definition = { ...experiment, salt: experiment.key };
    if (!traffic) {
      await this.experiments.create(systemActor, environment, definition);
      return;
    }
    const daysAgo = (days = 0): Date => new Date(Date.now() - days * DAY_MS);
    const [from, to] = [daysAgo(traffic.startedDaysAgo), daysAgo(traffic.stoppedDaysAgo)];
    await this.experiments.create(systemActor, environment, { ...definition, status: 'running' }, from);
    const { entries } = await this.rulebook.served(environment.id);
    const messages = simulate(createEvaluator(configOf(entries)), experiment.key, traffic, from, to);
    for (let next = 0; next < messages.length; next += BATCH) {
      await this.ingest.accept(
        { environmentId: environment.id, kind: 'server' },
        messages.slice(next, next + BATCH),
      );
    }
    if (traffic.stoppedDaysAgo !== undefined) {
      await this.experiments.update(systemActor, environment, experiment.key, { status: 'stopped' }, to);
    }
  }
}
