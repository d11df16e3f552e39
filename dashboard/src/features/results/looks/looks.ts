import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, type Reply, unwrap } from '../../../api/client';
import { EXPERIMENT_API, type ExperimentPath, useExperimentPath } from '../../experiments/experiments';
import { figuresOf, type Result } from '../results';

export type Breakdown = Reply<'BreakdownsController_breakdown'>;
export type Days = Reply<'BreakdownsController_days'>;
export type Interactions = Reply<'BreakdownsController_interactions'>;
export type Workings = Reply<'ExportsController_workings'>;

/** Asked again when the result's figures have moved. The last answer to the same `question` stays until then. */
function useLook<Data>(
  result: Result,
  question: string,
  ask: (path: ExperimentPath, run: number) => Promise<Data>,
): UseQueryResult<Data> {
  const path = useExperimentPath();
  const run = result.run.number;
  return useQuery<Data>({
    queryKey: ['look', question, path, run, figuresOf(result)],
    queryFn: () => ask(path, run),
    placeholderData: (data, earlier) => (earlier?.queryKey[1] === question ? data : undefined),
    staleTime: Infinity,
    gcTime: 60_000,
  });
}

export function useDimensions(result: Result): UseQueryResult<string[]> {
  return useLook(result, 'dimensions', (path, run) =>
    unwrap(api.GET(`${EXPERIMENT_API}/dimensions`, { params: { path, query: { run } } })),
  );
}

export function useBreakdown(result: Result, by: string): UseQueryResult<Breakdown> {
  return useLook(result, `breakdown ${by}`, (path, run) =>
    unwrap(api.GET(`${EXPERIMENT_API}/breakdown`, { params: { path, query: { run, by } } })),
  );
}

export function useDays(result: Result, metric: string): UseQueryResult<Days> {
  return useLook(result, `days ${metric}`, (path, run) =>
    unwrap(api.GET(`${EXPERIMENT_API}/days`, { params: { path, query: { run, metric } } })),
  );
}

export function useInteractions(result: Result, metric: string): UseQueryResult<Interactions> {
  return useLook(result, `interactions ${metric}`, (path, run) =>
    unwrap(api.GET(`${EXPERIMENT_API}/interactions`, { params: { path, query: { run, metric } } })),
  );
}

export function useWorkings(result: Result): UseQueryResult<Workings> {
  return useLook(result, 'workings', (path, run) =>
    unwrap(api.GET(`${EXPERIMENT_API}/workings`, { params: { path, query: { run } } })),
  );
}
