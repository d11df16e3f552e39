import { Injectable } from '@nestjs/common';
import { extentOf, historyOf } from '../../core/query/experiment/history.js';
import { notFound } from '../../core/refusal.js';
import type { Report } from '../../core/report/schema.js';
import { Datasets } from '../datasets/index.js';
import type { Environment } from '../team/index.js';
import { runningReport } from './plan.js';
import type { Timeline, TimelineQuery } from './results.schemas.js';
import { stepsOf } from './steps.js';
import { Studies } from './studies.js';

@Injectable()
export class Timelines {
  constructor(
    private readonly studies: Studies,
    private readonly datasets: Datasets,
  ) {}

  async of(environment: Environment, key: string, query: TimelineQuery): Promise<Timeline> {
    const study = await this.studies.ofRun(environment, key, query.run);
    const { run } = study;
    const keys = study.metrics.map((each) => each.key);
    const { metric = keys[0] ?? null } = query;
    const metrics = study.metrics.filter((goal) => goal.key === metric);
    if (metric !== null && metrics.length === 0) throw notFound('metric', metric, keys);

    const { timeZone } = environment.project;
    const end = new Date(run.endedAt ?? study.asOf);
    const { first, exposures } = await this.datasets.ask(extentOf(study));
    const { step, starts } = stepsOf(first ?? end, end, timeZone, exposures);
    const history = first ? await this.datasets.ask(historyOf({ ...study, metrics }, starts.slice(1))) : [];
    const points = history.map((observed, index) => ({
      start: (starts[index] ?? end).toISOString(),
      end: (starts[index + 1] ?? end).toISOString(),
      ...figuresOf(runningReport(observed, run)),
    }));
    return { run: run.number, metric, step, timeZone, points };
  }
}

function figuresOf({ variants, metrics }: Report): Omit<Timeline['points'][number], 'start' | 'end'> {
  return {
    variants: variants.map(({ key, units }) => ({ key, units })),
    comparisons: metrics
      .flatMap(({ comparisons }) => comparisons)
      .map(({ variant, status, controlMean, mean, difference, lift }) => ({
        variant,
        status,
        controlMean,
        mean,
        difference,
        lift,
      })),
  };
}
