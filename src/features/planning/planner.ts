import { Injectable } from '@nestjs/common';
import type { Experiment } from '../../core/experiment/definition.js';
import { DAY_MS } from '../../core/metric/duration.js';
import { forecastOf } from '../../core/planning/forecast.js';
import type { History } from '../../core/planning/history.js';
import type { Baseline, Forecast, Inquiry } from '../../core/planning/schema.js';
import { newestOf, reachOf } from '../../core/query/experiment/reach.js';
import { activeAt, type Rehearsal, rehearsalOf } from '../../core/query/experiment/rehearsal.js';
import { tallyOf } from '../../core/query/experiment/tally.js';
import { notFound, Refusal } from '../../core/refusal.js';
import { baselineOf } from '../../core/stats/baseline.js';
import { minimumUnits } from '../../core/stats/obstacles.js';
import { waitOf } from '../../core/steering/wait.js';
import { Datasets, eventsOf } from '../datasets/index.js';
import { Experiments } from '../experiments/index.js';
import { MetricDatasets, Metrics } from '../metrics/index.js';
import { Attributes } from '../rulebook/index.js';
import type { Environment } from '../team/index.js';

const HISTORY_DAYS = 28;

function defaultsOf({
  key,
  goals,
  unit,
  traffic,
  variants,
  control,
  varianceReduction,
  switchback,
}: Experiment): Inquiry {
  if (switchback) {
    throw new Refusal(
      'invalid',
      'switchback',
      `"${key}" randomises blocks of time. Plan it from the mean and deviation of a block, with the blocks a day as its units a day.`,
    );
  }
  const weights = variants
    .toSorted((a, b) => Number(b.key === control) - Number(a.key === control))
    .flatMap(({ weight }) => weight || []);
  return {
    ...{ unit, varianceReduction, metric: goals[0], goals: goals.length || undefined },
    traffic: traffic || undefined,
    weights: weights.length > 1 ? weights : undefined,
  };
}

@Injectable()
export class Planner {
  constructor(
    private readonly experiments: Experiments,
    private readonly metrics: Metrics,
    private readonly metricDatasets: MetricDatasets,
    private readonly datasets: Datasets,
    private readonly attributes: Attributes,
  ) {}

  async forecast(environment: Environment, given: Inquiry): Promise<Forecast> {
    const experiment = given.experiment && (await this.experiments.get(environment, given.experiment));
    const inquiry = { ...(experiment && defaultsOf(experiment)), ...given };
    return forecastOf(inquiry, await this.historyOf(environment, inquiry));
  }

  private async historyOf(environment: Environment, inquiry: Inquiry): Promise<History> {
    const { unit = 'userId', trigger, varianceReduction = true } = inquiry;
    const metrics = await this.metrics.list(environment.project);
    const metric = metrics.find(({ key }) => key === inquiry.metric);
    if (inquiry.metric && !metric)
      throw notFound(
        'metric',
        inquiry.metric,
        metrics.map(({ key }) => key),
      );

    const now = new Date();
    const events = eventsOf(environment.id, await this.attributes.idPlaces(environment.project));
    const active = activeAt(events, trigger);
    const newest = await this.datasets.ask(newestOf(active, unit, now));
    if (!newest && trigger)
      throw new Refusal(
        'invalid',
        'trigger-unseen',
        `No event "${trigger}" with a ${unit} has arrived. Check its name.`,
      );
    // History that was imported, or that has stopped coming, is read back from its own end.
    const endedAt = newest && now.getTime() - newest.getTime() > DAY_MS ? newest : null;
    const asOf = endedAt ? new Date(endedAt.getTime() + 1) : now;
    const reach = await this.datasets.ask(reachOf(active, unit, asOf, HISTORY_DAYS));
    if (!metric) return { reach, endedAt };

    const bound = await this.metricDatasets.bindOne(environment, metric, { unit, asOf });
    const rehearsal = { unit, trigger, varianceReduction, events, asOf, ...bound };
    const { name = metric.key, direction } = metric;
    const baselineOver = (days: number): Promise<Baseline | null> => this.measure(rehearsal, days);
    return {
      reach,
      endedAt,
      metric: { name, direction, waitDays: Math.ceil(waitOf([metric]) / DAY_MS), baselineOver },
    };
  }

  private async measure(rehearsal: Omit<Rehearsal, 'from'>, days: number): Promise<Baseline | null> {
    const from = new Date(rehearsal.asOf.getTime() - days * DAY_MS - waitOf(rehearsal.metrics));
    const { observed } = await this.datasets.ask(tallyOf(rehearsalOf({ ...rehearsal, from })));
    const [type, sample] = [observed.goals[0]?.type, observed.periods[0]?.cells[0]?.samples[0]];
    if (!type || !sample || sample.n < minimumUnits('hybrid_final')) return null;
    const { mean = 0, deviation = 0 } = baselineOf(sample, type) ?? {};
    return deviation > 0
      ? { isRate: type === 'proportion', mean, deviation, measured: { units: sample.n, days } }
      : null;
  }
}
