import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../../ui/loaded';
import { ExperimentContext, experimentQuery, useExperimentPath } from './experiments';

export function WithExperiment({ children }: { children: ReactNode }): ReactNode {
  return (
    <Loaded query={useQuery(experimentQuery(useExperimentPath()))} height={320}>
      {(experiment) => (
        <ExperimentContext key={experiment.id} value={experiment}>
          {children}
        </ExperimentContext>
      )}
    </Loaded>
  );
}
