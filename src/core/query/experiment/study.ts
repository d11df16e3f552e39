import type { Run } from '../../experiment/run.js';
import type { Metric } from '../../metric/definition.js';
import type { Goal } from '../../report/observations.js';
import { call, type Expression, value } from '../expression.js';
import type { EventDataset, ExposureDataset, MetricRows, MetricRowsRequest } from '../model.js';

export type StudiedMetric = Metric & {
  readonly role?: Goal['role'];
  readonly margin?: Goal['margin'];
  /** Reads it as things stood at this time. */
  readonly cutoff?: Date | undefined;
  /** The parts of datasets' definitions that it reads. */
  readonly definitions?: readonly string[];
  /** Why its datasets cannot be read. */
  readonly fault?: string;
};

/** One run of an experiment, its metrics, and the data to judge it by. */
export interface Study {
  readonly run: Run;
  /** The first run also takes the exposures that name no run and are older than it. */
  readonly isFirstRun: boolean;
  readonly metrics: readonly StudiedMetric[];
  /** Whether each unit's history before its exposure is read, as covariates. */
  readonly varianceReduction: boolean;
  /** The present, by which a unit's window has closed or not. */
  readonly asOf: Date;
  readonly events: EventDataset;
  readonly exposures: ExposureDataset;
  /** Needed where a metric names a dataset. */
  readonly rowsOf?: ((request: MetricRowsRequest) => MetricRows) | undefined;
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
