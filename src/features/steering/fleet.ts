import { Injectable } from '@nestjs/common';
import { ExperimentStore, type StoredExperiment } from '../experiments/index.js';
import { type Environment, Projects } from '../team/index.js';

export interface Member {
  environment: Environment;
  experiment: StoredExperiment;
}

/** The experiments of every project and environment that have been started. */
@Injectable()
export class Fleet {
  constructor(
    private readonly projects: Projects,
    private readonly store: ExperimentStore,
  ) {}

  async of(environment: Environment): Promise<Member[]> {
    const experiments = await this.store.list(environment);
    return experiments
      .filter(({ status }) => status !== 'draft')
      .map((experiment) => ({ environment, experiment }));
  }

  async list(): Promise<Member[]> {
    const environments = await this.projects.environments();
    return (await this.store.everywhere()).flatMap(({ environmentId, experiment }) => {
      const environment = environments.get(environmentId);
      return environment && experiment.status !== 'draft' ? { environment, experiment } : [];
    });
  }
}
