import {
  keepPreviousData,
  queryOptions,
  skipToken,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { api, ENVIRONMENT, type Reply, unwrap } from '../../api/client';
import { type ScopePath, useScope } from '../team/scope';

/** With the pipeline that it answers, since it stays on screen while the next one runs. */
export type Answer = Reply<'QueriesController_run'> & { pipeline: string };

export const QUERIES = `${ENVIRONMENT}/queries` as const;

const MOST_ROWS = 10_000;

/** A query is too dear to repeat unasked. Leaving it closes its request, which cancels it on the server. */
export const asked = { retry: false, refetchOnWindowFocus: false, staleTime: 2000, gcTime: 60_000 };

export function answerQuery(
  path: ScopePath,
  pipeline: string | undefined,
): ReturnType<typeof queryOptions<Answer>> {
  return queryOptions<Answer>({
    ...asked,
    queryKey: ['answer', path, pipeline],
    queryFn:
      pipeline === undefined
        ? skipToken
        : async ({ signal }) => ({
            ...(await unwrap(
              api.POST(QUERIES, { params: { path }, body: { pipeline, limit: MOST_ROWS }, signal }),
            )),
            pipeline,
          }),
  });
}

/** A field's most frequent values. */
export function useValues(dataset: string, field: string | undefined, search = ''): UseQueryResult<string[]> {
  const { path } = useScope();
  return useQuery({
    ...asked,
    staleTime: 60_000,
    queryKey: ['values', path, dataset, field, search],
    placeholderData: search ? keepPreviousData : undefined,
    queryFn:
      field === undefined
        ? skipToken
        : async ({ signal }) => {
            const body = { dataset, field, search: search || undefined };
            const { values } = await unwrap(
              api.POST(`${QUERIES}/values`, { params: { path }, body, signal }),
            );
            return [...new Set(values.filter((value) => typeof value !== 'object').map(String))];
          },
  });
}
