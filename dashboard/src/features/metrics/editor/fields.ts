import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, ENVIRONMENT, type Reply, type Schemas, unwrap } from '../../../api/client';
import { useCatalog } from '../../explore/datasets';
import { useScope } from '../../team/scope';

type EventField = Reply<'MetricPreviewsController_fields'>[number];

type Dataset = Schemas['Catalog']['datasets'][number];

/** What a metric may read of its events or its dataset. */
export interface Field extends Pick<EventField, 'key' | 'type'> {
  /** How it is typed as a value or an id, if it can be one. */
  name: string | undefined;
}

/** Those with a unit and a time. */
export function useMeasurable(): Dataset[] {
  const datasets = useCatalog().data?.datasets ?? [];
  return datasets.filter(({ time, units }) => time !== null && Object.keys(units).length > 0);
}

function ofEvent({ key, type, path }: EventField): Field {
  const isProperty = path[0] === 'properties' && path.every((step) => /^[^.]+$/.test(step));
  return { key, type, name: isProperty ? path.slice(1).join('.') : undefined };
}

function ofDataset({ fields }: Dataset): Field[] {
  return fields.flatMap(({ path, type, role }) =>
    role === 'dimension' && (type === 'boolean' || type === 'number' || type === 'text')
      ? { key: path, type, name: path }
      : [],
  );
}

/** The dataset's fields, or what events of this name have carried of late. The editor works without them. */
export function useFields({
  event: name = '',
  dataset = '',
}: { event?: string; dataset?: string } = {}): Field[] {
  const { path } = useScope();
  const [event] = useDebouncedValue(name.trim(), 300);
  const chosen = useMeasurable().find(({ key }) => key === dataset);
  const carried = useQuery({
    queryKey: ['event-fields', path, event],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/metrics/fields`, { params: { path, query: { event } } })),
    enabled: event !== '' && dataset === '',
    staleTime: 30_000,
  }).data;
  return useMemo(() => (chosen ? ofDataset(chosen) : (carried ?? []).map(ofEvent)), [chosen, carried]);
}

/** The fields that have one of these types, as they are typed. */
export function namesOf(fields: readonly Field[], ...types: Field['type'][]): string[] {
  return fields.flatMap(({ name, type }) => (types.includes(type) ? (name ?? []) : []));
}
