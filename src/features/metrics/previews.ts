import { Injectable } from '@nestjs/common';
import { pathText } from '#evaluator';
import { DAY_MS, millisecondsOf } from '../../core/metric/duration.js';
import { rehearsalOf } from '../../core/query/experiment/rehearsal.js';
import { tallyOf } from '../../core/query/experiment/tally.js';
import { latestEventsOf } from '../../core/query/latest-events.js';
import { ObservedTypes } from '../../core/rulebook/observed-types.js';
import { baselineOf } from '../../core/stats/baseline.js';
import { Datasets, eventsOf } from '../datasets/index.js';
import { Attributes } from '../rulebook/index.js';
import type { Environment } from '../team/index.js';
import { MetricDatasets } from './metric-datasets.js';
import type { Field, Preview, PreviewRequest } from './metrics.schemas.js';

const SAMPLED_EVENTS = 200;

/** What the stored events say about a metric while it is being defined. */
@Injectable()
export class MetricPreviews {
  constructor(
    private readonly datasets: Datasets,
    private readonly attributes: Attributes,
    private readonly metricDatasets: MetricDatasets,
  ) {}

  async of(environment: Environment, { metric, unit, days }: PreviewRequest): Promise<Preview> {
    const asOf = new Date();
    const { after = '0d', window = '0d' } = metric;
    const from = new Date(asOf.getTime() - days * DAY_MS - millisecondsOf(after) - millisecondsOf(window));
    const study = rehearsalOf({
      unit,
      from,
      asOf,
      ...(await this.metricDatasets.bindOne(environment, metric, { unit, asOf })),
      varianceReduction: false,
      events: eventsOf(environment.id, await this.attributes.idPlaces(environment.project)),
    });
    const { observed, metrics } = await this.datasets.ask(tallyOf(study));
    const [goal] = observed.goals;
    const sample = observed.periods[0]?.cells[0]?.samples[0];
    return {
      from: from.toISOString(),
      value: (goal && sample && baselineOf(sample, goal.type)?.mean) ?? null,
      units: sample?.n ?? 0,
      pending: goal?.pending ?? 0,
      events: metrics[0]?.events ?? 0,
      skippedValues: metrics[0]?.skippedValues ?? 0,
      cap: goal?.cap ?? null,
    };
  }

  async fields(environment: Environment, event: string): Promise<Field[]> {
    const types = new ObservedTypes();
    const latest = await this.datasets.ask(latestEventsOf(eventsOf(environment.id), event, SAMPLED_EVENTS));
    for (const documents of latest) types.observe(documents);
    return types
      .toJSON()
      .map(([steps, type]) => ({ path: steps.split('\0'), type }))
      .filter(({ path }) => path.length > 1)
      .map((field) => ({ key: pathText('context', field.path), ...field }));
  }
}
