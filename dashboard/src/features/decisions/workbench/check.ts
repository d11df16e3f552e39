import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, type Schemas, unwrap } from '../../../api/client';
import { useWorkingCopy, type WorkingCopy } from '../change/working-copy';
import { DECISION_API, useDecisionPath } from '../decisions';

type Settled = Pick<WorkingCopy, 'content' | 'stamp'>;

/** With the content that was checked, which may be older than that in the editor. */
export type Check = Schemas['Check'] & Settled;

const PAUSE_MILLISECONDS = 300;

/** The working copy as it was at the last pause in the typing. */
export function useSettled(): Settled {
  const { content, stamp } = useWorkingCopy();
  return useDebouncedValue(
    useMemo(() => ({ content, stamp }), [content, stamp]),
    PAUSE_MILLISECONDS,
  )[0];
}

export function useCheck(): UseQueryResult<Check> {
  const path = useDecisionPath();
  const { content, stamp } = useSettled();
  return useQuery({
    queryKey: ['check', path, stamp],
    queryFn: async ({ signal }) => ({
      ...(await unwrap(api.POST(`${DECISION_API}/check`, { params: { path }, body: content, signal }))),
      content,
      stamp,
    }),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  });
}
