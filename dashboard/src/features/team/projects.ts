import { queryOptions, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { api, PROJECT, unwrap } from '../../api/client';
import type { Project } from './scope';

export const projectsQuery = queryOptions({
  queryKey: ['projects'],
  queryFn: () => unwrap(api.GET('/api/v1/projects')),
  staleTime: 10_000,
});

/** Deletes a project and leaves its pages. */
export function useProjectRemoval({ key }: Project): () => Promise<void> {
  const client = useQueryClient();
  const navigate = useNavigate();
  return async () => {
    await unwrap(api.DELETE(PROJECT, { params: { path: { project: key } } }));
    client.setQueryData(projectsQuery.queryKey, (projects) =>
      projects?.filter((project) => project.key !== key),
    );
    await navigate({ to: '/' });
    client.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'session', type: 'inactive' });
  };
}
