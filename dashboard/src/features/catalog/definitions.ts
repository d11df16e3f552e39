import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, PROJECT, type Reply, unwrap } from '../../api/client';
import type { Dataset } from '../explore/fields';
import { SCOPE, useScope } from '../team/scope';

export type Definition = Reply<'DatasetsController_list'>[number];

export const DATASET_PAGE = `${SCOPE}/data/$key` as const;

export function useDefinitions(): UseQueryResult<Definition[]> {
  const path = { project: useScope().path.project };
  return useQuery({
    queryKey: ['datasets', path],
    queryFn: () => unwrap(api.GET(`${PROJECT}/datasets`, { params: { path } })),
  });
}

export function originOf({ builtIn, from }: Dataset): string {
  if (from) return `Made from ${from}`;
  return builtIn ? 'Built in' : 'Imported';
}
