import { useQueryClient } from '@tanstack/react-query';
import { api, type Sent, unwrap } from '../../../api/client';
import { useWrite, type Write } from '../../../api/use-write';
import { useUrlState } from '../../../shell/url-state';
import {
  DECISION_API,
  decisionQuery,
  type Draft,
  DRAFT_API,
  draftPath,
  draftQuery,
  useDecision,
  useDecisionPath,
} from '../decisions';
import type { useUnsaved } from './unsaved';
import type { Manner } from './working-copy';

/** Saves the edits in their draft or, where there is none any more, in a new one. */
export function useSaving(
  [unsaved, update]: ReturnType<typeof useUnsaved>,
  draft: Draft | undefined,
): Write<Manner, Draft> {
  const client = useQueryClient();
  const path = useDecisionPath();
  const decision = useDecision();
  const [, setUrl] = useUrlState();
  const reload = (): Promise<void> => client.refetchQueries({ queryKey: decisionQuery(path).queryKey });

  function send(manner: Manner): Promise<Draft> {
    const { edit, draft: seen, version: seenLive } = unsaved!;
    const version = Math.min(seenLive, decision.version);
    const begin = (body: Sent<'DraftsController_create'>): Promise<Draft> =>
      unwrap(api.POST(`${DECISION_API}/drafts`, { params: { path }, body }));
    if (!draft || !seen) return begin({ ...edit, version });
    // From the same base, so that a copy has the conflicts of its original.
    if (manner === 'apart') return begin({ ...draft.content, ...edit, version: draft.base });
    const { revision } = manner === 'on-top' ? draft : seen;
    return unwrap(
      api.PATCH(DRAFT_API, {
        params: { path: draftPath(path, draft.id) },
        body: { ...edit, version, revision },
      }),
    );
  }

  return useWrite(
    async (manner: Manner) => {
      const saved = await send(manner);
      const { id, revision, live } = saved;
      client.setQueryData(draftQuery(path, saved).queryKey, saved);
      await reload();
      // Whatever was typed during the request stays unsaved.
      update((now) => now && { ...now, draft: { id, revision }, version: live });
      await setUrl({ draft: id });
      update((now) => (now?.stamp === unsaved?.stamp ? null : now));
      return saved;
    },
    { onError: reload },
  );
}
