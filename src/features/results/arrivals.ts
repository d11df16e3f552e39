import { Injectable } from '@nestjs/common';
import { exposureArrivalsOf, goalArrivalsOf } from '../../core/query/experiment/arrivals.js';
import { Datasets } from '../datasets/index.js';
import type { Environment } from '../team/index.js';
import type { ArrivalsView } from './results.schemas.js';
import { Studies } from './studies.js';

const nothing = { count: 0, lastSeenAt: null, withoutUnit: 0, untrusted: 0 };

@Injectable()
export class Arrivals {
  constructor(
    private readonly studies: Studies,
    private readonly datasets: Datasets,
  ) {}

  async of(environment: Environment, key: string): Promise<ArrivalsView> {
    const { experiment, metrics, events, exposures } = await this.studies.subject(environment, key);
    const arrived = await this.datasets.ask(exposureArrivalsOf(exposures, experiment.unit));
    const variants = experiment.variants.map((variant) => variant.key);
    const names = new Set([...variants, ...arrived.map((variant) => variant.key)]);
    return {
      exposures: [...names].map((name) => ({
        ...(arrived.find((variant) => variant.key === name) ?? { key: name, ...nothing }),
        known: variants.includes(name),
      })),
      goals: await this.datasets.ask(
        goalArrivalsOf(events, experiment.switchback?.region ?? experiment.unit, metrics),
      ),
    };
  }
}
