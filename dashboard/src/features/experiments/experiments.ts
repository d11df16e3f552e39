import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { createContext, use } from 'react';
import { api, ENVIRONMENT, type Schemas, type Sent, unwrap } from '../../api/client';
import { every } from '../../api/query-client';
import { SCOPE, type ScopePath, useScope } from '../team/scope';

export type Experiment = Schemas['Experiment'];
export type Edit = Sent<'ExperimentsController_update'>;
export type ExperimentPath = ScopePath & { key: string };

export const EXPERIMENT_API = `${ENVIRONMENT}/experiments/{key}` as const;
export const EXPERIMENT_PAGE = `${SCOPE}/experiments/$key` as const;

export function useExperiments(): UseQueryResult<Experiment[]> {
  const { path } = useScope();
  return useQuery({
    queryKey: ['experiments', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/experiments`, { params: { path } })),
  });
}

export function experimentQuery(path: ExperimentPath): ReturnType<typeof queryOptions<Experiment>> {
  return queryOptions<Experiment>({
    queryKey: ['experiment', path],
    queryFn: () => unwrap(api.GET(EXPERIMENT_API, { params: { path } })),
    refetchInterval: every(30),
  });
}

export function useExperimentPath(): ExperimentPath {
  const { key = '' } = useParams({ strict: false });
  return { ...useScope().path, key };
}

export const ExperimentContext = createContext<Experiment | null>(null);

/** The latest version of the page's experiment. */
export function useExperiment(): Experiment {
  const experiment = use(ExperimentContext);
  if (!experiment) throw new Error('useExperiment needs a page under an experiment.');
  return experiment;
}

/** Null while the run can go on: a pause also sets its `endedAt`. */
export function endOf({ status, runs }: Experiment, run: number): string | null {
  if (status === 'paused' && run === runs.at(-1)?.number) return null;
  return runs.find(({ number }) => number === run)?.endedAt ?? null;
}

export function titleOf({ name, key }: Experiment): string {
  return name ?? key;
}

/** Every metric that it names. */
export function rolesOf({ goals, guardrails, exploratory }: Experiment): { key: string; role: string }[] {
  return [
    ...goals.map((key) => ({ key, role: 'Goal' })),
    ...guardrails.map(({ metric, margin }) => ({
      key: metric,
      role: margin === null ? 'Guardrail' : `Guardrail, with a margin of ${margin}%`,
    })),
    ...exploratory.map((key) => ({ key, role: 'Exploratory' })),
  ];
}
