import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { useExperiments } from '../experiments/experiments';
import { useScope } from '../team/scope';

export type Dataset = Schemas['CatalogDataset'];
export type Field = Schemas['CatalogField'];

export function useCatalog(): UseQueryResult<Schemas['Catalog']> {
  const { path } = useScope();
  return useQuery({
    queryKey: ['catalog', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/catalog`, { params: { path } })),
  });
}

/** Adds a field for each experiment on one of a dataset's units, and drops objects whose own fields are listed. */
export function useOffered(datasets: readonly Dataset[]): Dataset[] {
  const experiments = useExperiments().data ?? [];
  return datasets.map((dataset) => {
    const variants = experiments
      .filter(({ unit, runs }) => runs.length > 0 && Object.hasOwn(dataset.units, unit))
      .map(({ key, name }): Field => ({
        path: `variant[${JSON.stringify(key)}]`,
        type: 'text',
        role: 'dimension',
        description: `The variant of ${name ?? key}, from the first exposure on.`,
        usedBy: [],
      }));
    const own = dataset.fields.filter(
      ({ path, type }) => type !== 'any' || !['properties', 'context'].includes(path),
    );
    return {
      ...dataset,
      fields: [...new Map([...variants, ...own].map((field) => [field.path, field])).values()],
    };
  });
}

export function fieldOf({ fields }: Dataset, path: string): Field | undefined {
  return fields.find((field) => field.path === path);
}

/** Numbers that name something rather than measure it. */
export function isQuantity({ path, type, role }: Field): boolean {
  return (
    type === 'number' && role === 'dimension' && !/(^|[._" ])(id|ID|run|allocation|year)\W*$|Id$/.test(path)
  );
}
