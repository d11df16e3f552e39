import { Injectable } from '@nestjs/common';
import { hasStopped, HOUR_MS, shortestSilence } from '../../../core/health/silence.js';
import { eventNamesOf, termsOf } from '../../../core/metric/definition.js';
import {
  absentOf,
  eventHoursOf,
  exposedSpanOf,
  exposureHoursOf,
} from '../../../core/query/experiment/flow.js';
import { HISTORY_MS } from '../../../core/query/experiment/readings.js';
import type { Study } from '../../../core/query/experiment/study.js';
import type { HealthFinding } from '../../../core/report/schema.js';
import { Datasets } from '../../datasets/index.js';

function finding(metric: string, event: string, lastHour: number): HealthFinding {
  const since = new Date(lastHour + HOUR_MS).toISOString().slice(0, 16).replace('T', ' ');
  return {
    code: 'events-stopped',
    severity: 'warning',
    metric,
    message: `${metric}: no "${event}" event has come since ${since} UTC, though exposures still do. Check whether a release renamed or dropped it.`,
  };
}

@Injectable()
export class StoppedEvents {
  constructor(private readonly datasets: Datasets) {}

  /** Reads one day of events, and the history only of those that the day lacks. */
  async of(study: Study): Promise<HealthFinding[]> {
    const namesOf = (metric: Study['metrics'][number]): string[] => eventNamesOf(termsOf(metric));
    const names = eventNamesOf(study.metrics.flatMap(termsOf));
    const span = names.length > 0 && (await this.datasets.ask(exposedSpanOf(study)));
    if (!span) return [];
    const dayBefore = new Date(span.last.getTime() - shortestSilence);
    const silent = await this.datasets.ask(absentOf(study, names, dayBefore, span.last));
    if (silent.length === 0) return [];

    const from = new Date(span.first.getTime() - HISTORY_MS);
    const hours = await this.datasets.ask(eventHoursOf(study, silent, from, study.asOf));
    if (silent.every((name) => hours(name).length === 0)) return [];
    const exposures = await this.datasets.ask(exposureHoursOf(study));
    return study.metrics.flatMap((metric) =>
      namesOf(metric)
        .filter((name) => hasStopped(hours(name), exposures))
        .map((name) => finding(metric.key, name, hours(name).at(-1)!.start)),
    );
  }
}
