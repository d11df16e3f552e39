import { Injectable } from '@nestjs/common';
import { definitionOf, type Experiment } from '../../core/experiment/definition.js';
import type { ExperimentEntry, Manifest } from '../../core/manifest.js';
import { Experiments } from '../experiments/index.js';
import { Metrics } from '../metrics/index.js';
import type { Environment } from '../team/index.js';
import { fingerprint } from './ledger.js';

@Injectable()
export class Exporter {
  constructor(
    private readonly metrics: Metrics,
    private readonly experiments: Experiments,
  ) {}

  /** Applying the result, here or on another server, gives every unit the variant that it has now. */
  async export(environment: Environment): Promise<Manifest> {
    const experiments = await this.experiments.list(environment);
    const metrics = await this.metrics.list(environment.project);
    return {
      metrics: metrics.map((metric) => ({ ...metric, basedOn: fingerprint(metric) })),
      experiments: experiments.reverse().map(toEntry),
    };
  }
}

function toEntry(experiment: Experiment): ExperimentEntry {
  const definition = definitionOf(experiment);
  const run = experiment.runs.at(-1);
  const isSet = (value: unknown): boolean => value !== null && !(Array.isArray(value) && value.length === 0);
  return {
    ...(Object.fromEntries(
      Object.entries(definition).filter(([, value]) => isSet(value)),
    ) as ExperimentEntry),
    run: run?.number,
    allocations: run?.allocations.map(({ from, to, weights }) => ({ from, to, weights })),
    basedOn: fingerprint(definition),
  };
}
