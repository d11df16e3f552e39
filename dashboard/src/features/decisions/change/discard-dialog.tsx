import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client';
import { useUrlState } from '../../../shell/url-state';
import { RemovalDialog } from '../../../ui/removal';
import { decisionQuery, DRAFT_API, draftPath, useDecisionPath } from '../decisions';
import { useWorkingCopy } from './working-copy';

/** Discards the unsaved changes or, without any, the draft. */
export function DiscardDialog({ onClose }: { onClose: () => void }): ReactNode {
  const path = useDecisionPath();
  const client = useQueryClient();
  const { draft, unsaved, revert } = useWorkingCopy();
  const [, setUrl] = useUrlState();
  if (unsaved || !draft) {
    return (
      <RemovalDialog
        title="Discard your changes?"
        action="Discard changes"
        remove={() => Promise.resolve(revert())}
        onClose={onClose}
      >
        Whatever you have not saved is lost.
      </RemovalDialog>
    );
  }
  const remove = async (): Promise<void> => {
    await unwrap(api.DELETE(DRAFT_API, { params: { path: draftPath(path, draft.id) } }));
    await client.refetchQueries({ queryKey: decisionQuery(path).queryKey });
    await setUrl({ draft: undefined });
  };
  return (
    <RemovalDialog
      title={`Discard draft ${draft.id}?`}
      action="Discard draft"
      remove={remove}
      onClose={onClose}
    >
      It was last saved by {draft.author}. What is live stays as it is.
    </RemovalDialog>
  );
}
