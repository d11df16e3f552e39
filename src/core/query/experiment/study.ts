import type { Run } from '../../experiment/run.js';
import type { Metric } from '../../metric/definition.js';
import { call, type Expression, value } from '../expression.js';
import type { EventDataset, ExposureDataset } from '../model.js';

/** One run of an experiment, its goals, and the data to judge it by. */
export interface Study {
  readonly run: Run;
  /** The first run also takes the exposures that name no run and are older than it. */
  readonly isFirstRun: boolean;
  readonly metrics: readonly Metric[];
  readonly events: EventDataset;
  readonly exposures: ExposureDataset;
}

export function isBefore(time: Expression, instant: string | Date): Expression {
  return call('less', time, value(new Date(instant)));
}

export function isFrom(time: Expression, instant: string | Date): Expression {
  return call('atLeast', time, value(new Date(instant)));
}

/** While a run is paused or over, everyone gets one variant, so nothing from then may count. */
export function whileLive({ pauses, endedAt }: Run, time: Expression): Expression[] {
  return [
    ...(endedAt === null ? [] : [isBefore(time, endedAt)]),
    ...pauses.map(({ from, to }) => call('or', isBefore(time, from), isFrom(time, to))),
  ];
}
