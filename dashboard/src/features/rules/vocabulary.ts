import { useQuery } from '@tanstack/react-query';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { useScope } from '../team/scope';

export type Vocabulary = Schemas['Vocabulary'];
export type AttributeType = Vocabulary['attributes'][number]['type'];

export function typeOf(attribute: string, vocabulary: Vocabulary | undefined): AttributeType | undefined {
  if (attribute === 'userId' || attribute === 'anonymousId') return 'text';
  return vocabulary?.attributes.find(({ key }) => key === attribute.trim())?.type;
}

/** What a rule can name. Undefined until it is loaded: editors work without it. */
export function useVocabulary(own?: Vocabulary): Vocabulary | undefined {
  const { path } = useScope();
  const { data } = useQuery({
    queryKey: ['vocabulary', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/vocabulary`, { params: { path } })),
    staleTime: 10_000,
    enabled: !own,
  });
  return own ?? data;
}
