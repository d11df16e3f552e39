import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { type Experiment, useExperiments } from '../experiments/experiments';
import { useScope } from '../team/scope';
import type { Dataset, Field } from './fields';

export function useCatalog(): UseQueryResult<Schemas['Catalog']> {
  const { path } = useScope();
  return useQuery({
    queryKey: ['catalog', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/catalog`, { params: { path } })),
  });
}

/** Adds a field for each experiment on one of a dataset's units, and drops objects whose own fields are listed. */
function offered(datasets: readonly Dataset[], experiments: readonly Experiment[] = []): Dataset[] {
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

export function useOffered(datasets: readonly Dataset[]): Dataset[] {
  const experiments = useExperiments().data;
  return useMemo(() => offered(datasets, experiments), [datasets, experiments]);
}
