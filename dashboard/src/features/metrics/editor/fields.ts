import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { api, ENVIRONMENT, type Reply, unwrap } from '../../../api/client';
import { useScope } from '../../team/scope';

export type Field = Reply<'MetricPreviewsController_fields'>[number];

/** What events of this name have carried of late. The editor works without it. */
export function useFields(name: string): Field[] | undefined {
  const { path } = useScope();
  const [event] = useDebouncedValue(name.trim(), 300);
  return useQuery({
    queryKey: ['event-fields', path, event],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/metrics/fields`, { params: { path, query: { event } } })),
    enabled: event !== '',
    staleTime: 30_000,
  }).data;
}

/** The names of the properties that have one of these types, as a metric writes them. */
export function propertiesOf(fields: readonly Field[] = [], ...types: Field['type'][]): string[] {
  return fields
    .filter(({ path, type }) => path[0] === 'properties' && types.includes(type))
    .filter(({ path }) => path.every((step) => /^[^.]+$/.test(step)))
    .map(({ path }) => path.slice(1).join('.'));
}
