import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import type { ApiError } from './client';

declare module '@tanstack/react-query' {
  interface Register {
    defaultError: ApiError;
  }
}

export function createQueryClient(onSignedOut: (client: QueryClient) => void): QueryClient {
  const onError = (error: ApiError): void => {
    if (error.problem?.code === 'unauthenticated') onSignedOut(client);
  };
  const client = new QueryClient({
    queryCache: new QueryCache({ onError }),
    mutationCache: new MutationCache({ onError }),
    // A server on this machine answers even while the browser counts itself offline.
    defaultOptions: {
      queries: { networkMode: 'always', retry: (failures, error) => !error.isRefusal && failures < 2 },
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}

/** A `refetchInterval` that gives up on a refusal. Nothing is asked while the tab is hidden. */
export function every(seconds: number): (query: { state: { error: ApiError | null } }) => number | false {
  return ({ state }) => !state.error?.isRefusal && seconds * 1000;
}
