import { useQuery } from '@tanstack/react-query';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { useScope } from '../team/scope';

export type Vocabulary = Schemas['Vocabulary'];

/** What a rule can name. Undefined until it is loaded: editors work without it. */
export function useVocabulary(): Vocabulary | undefined {
  const { path } = useScope();
  return useQuery({
    queryKey: ['vocabulary', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/vocabulary`, { params: { path } })),
    staleTime: 10_000,
  }).data;
}
