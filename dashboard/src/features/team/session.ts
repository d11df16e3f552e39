import { type QueryClient, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, type Reply, unwrap } from '../../api/client';

type Session = Reply<'SessionController_get'> & { expired?: boolean };

const queryKey = ['session'];

export function useSession(): UseQueryResult<Session> {
  const query = useQuery({
    queryKey,
    queryFn: async ({ client }): Promise<Session> => {
      const session = await unwrap(api.GET('/api/v1/session'));
      const before = client.getQueryData<Session>(queryKey);
      return before?.actor && !session.actor ? { ...before, expired: true } : session;
    },
    staleTime: Infinity,
  });
  return query;
}

/** The actor is kept, so that the page and what was typed in it stay behind the sign-in dialog. */
export function markSessionExpired(client: QueryClient): void {
  client.setQueryData<Session>(queryKey, (session) => session && { ...session, expired: true });
}

export function reloadSession(client: QueryClient): Promise<void> {
  return client.refetchQueries({ queryKey });
}

/** Loading the page anew leaves nothing of the account in memory. */
export async function signOut(): Promise<void> {
  await unwrap(api.DELETE('/api/v1/session'));
  sessionStorage.clear();
  location.assign('/');
}
