import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, type Reply, unwrap } from '../../api/client';
import { every } from '../../api/query-client';
import { EXPERIMENT_API, useExperiment, useExperimentPath } from '../experiments/experiments';

export type Result = Reply<'ResultsController_result'>;
export type Timeline = Reply<'ResultsController_timeline'>;
export type Arrivals = Reply<'ResultsController_arrived'>;
export type Goal = Result['metrics'][number];
export type Comparison = Goal['comparisons'][number];

/** What a tab of the closer look is given. An experiment may have no metric. */
export interface LookProps {
  result: Result;
  metric: Goal | undefined;
}

export interface MetricLookProps extends LookProps {
  metric: Goal;
}

/** Each of these reads scans events, so it is repeated quickly only while someone waits for the first data. */
const seconds = { waiting: 4, flowing: 30 };

const pace = (isWaiting: boolean): ReturnType<typeof every> =>
  every(isWaiting ? seconds.waiting : seconds.flowing);

export function useResult(run: number): UseQueryResult<Result> {
  const path = useExperimentPath();
  const { runs, status } = useExperiment();
  const endedAt = runs.find(({ number }) => number === run)?.endedAt;
  return useQuery({
    queryKey: ['result', path, run, status],
    placeholderData: keepPreviousData,
    queryFn: () => unwrap(api.GET(`${EXPERIMENT_API}/results`, { params: { path, query: { run } } })),
    staleTime: seconds.waiting * 1000,
    refetchInterval: (query) => endedAt === null && pace(query.state.data?.progress.units === 0)(query),
  });
}

/** Changes when the data behind a result has. */
export function figuresOf(result: Result): unknown[] {
  const { regime, metrics } = result.later ?? result;
  const means = metrics.flatMap(({ comparisons }) =>
    comparisons.flatMap(({ mean, controlMean }) => [mean, controlMean].map((value) => value?.toPrecision(6))),
  );
  return [result.progress.units, regime.mode, means];
}

/** Asked for again only when the result's figures have moved. */
export function useTimeline(result: Result, metric: string | undefined): UseQueryResult<Timeline> {
  const path = useExperimentPath();
  const query = { run: result.run.number, metric };
  return useQuery({
    queryKey: ['timeline', path, query, figuresOf(result)],
    queryFn: () => unwrap(api.GET(`${EXPERIMENT_API}/timeline`, { params: { path, query } })),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 60_000,
  });
}

export function hasAllArrived({ exposures, goals }: Arrivals): boolean {
  return exposures.some(({ count }) => count > 0) && goals.every(({ count }) => count > 0);
}

export function useArrivals(): UseQueryResult<Arrivals> {
  const path = useExperimentPath();
  return useQuery({
    queryKey: ['arrivals', path],
    queryFn: () => unwrap(api.GET(`${EXPERIMENT_API}/arrivals`, { params: { path } })),
    refetchInterval: (query) => pace(!query.state.data || !hasAllArrived(query.state.data))(query),
  });
}
