import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { api, type ApiError, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import {
  type Edit,
  type Experiment,
  EXPERIMENT_API,
  experimentQuery,
  useExperiment,
  useExperimentPath,
} from '../experiments';

export interface Revision {
  /** The version that was on screen when the editing began. */
  base: Experiment;
  error: ApiError | null;
  isPending: boolean;
  save: (edit: Edit) => void;
  restart: (edit: Edit) => void;
  /** Repeats the last attempt on the latest version, once its changes have been shown. */
  insist: (edit: Edit) => void;
}

interface Reactions {
  onSuccess: () => unknown;
  onError?: (error: ApiError) => void;
}

/** Changes the page's experiment, unless someone else has changed it since this component appeared. */
export function useRevision({ onSuccess, onError }: Reactions): Revision {
  const client = useQueryClient();
  const path = useExperimentPath();
  const latest = useExperiment();
  const [base, setBase] = useState(latest);
  const { queryKey } = experimentQuery(path);
  const { mutate, error, isPending, variables } = useWrite(
    ({ body, restart }: { body: Edit; restart?: boolean }) =>
      restart
        ? unwrap(api.POST(`${EXPERIMENT_API}/restart`, { params: { path }, body }))
        : unwrap(api.PATCH(EXPERIMENT_API, { params: { path }, body })),
    {
      onSuccess: (experiment) => {
        client.setQueryData(queryKey, experiment);
        return onSuccess();
      },
      onError: async (failure) => {
        onError?.(failure);
        if (failure.problem?.code === 'stale-version') await client.refetchQueries({ queryKey });
      },
    },
  );
  return {
    base,
    error,
    isPending,
    save: (edit) => mutate({ body: { ...edit, version: base.version } }),
    restart: (edit) => mutate({ body: { ...edit, version: base.version }, restart: true }),
    insist: (edit) => {
      setBase(latest);
      mutate({ body: { ...edit, version: latest.version }, restart: variables?.restart });
    },
  };
}
