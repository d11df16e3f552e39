import { Injectable, type OnModuleInit } from '@nestjs/common';
import { compileExperiments } from '../../core/experiment/compile.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Experiments, EXPERIMENTS_CHANGED } from '../experiments/index.js';
import { ENVIRONMENT_REMOVED, Projects } from '../team/index.js';
import { type Snapshot, snapshotOf } from './snapshot.js';

const empty = snapshotOf(compileExperiments([]));

/** Keeps every environment's snapshot in memory. A change is acknowledged after its snapshot is in place. */
@Injectable()
export class Snapshots implements OnModuleInit {
  private readonly byEnvironment = new Map<number, Snapshot>();

  constructor(
    private readonly projects: Projects,
    private readonly experiments: Experiments,
    outbox: Outbox,
  ) {
    outbox.subscribe(EXPERIMENTS_CHANGED, (id) => this.load(id));
    outbox.subscribe(ENVIRONMENT_REMOVED, (id) => void this.byEnvironment.delete(id));
  }

  async onModuleInit(): Promise<void> {
    for (const { id } of (await this.projects.list()).flatMap((project) => project.environments))
      await this.load(id);
  }

  of(environmentId: number): Snapshot {
    return this.byEnvironment.get(environmentId) ?? empty;
  }

  private async load(id: number): Promise<void> {
    this.byEnvironment.set(id, snapshotOf(compileExperiments(await this.experiments.list({ id }))));
  }
}
