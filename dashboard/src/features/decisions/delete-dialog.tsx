import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client';
import { RemovalDialog } from '../../ui/removal';
import { SCOPE } from '../team/scope';
import { useWorkingCopy } from './change/working-copy';
import { DECISION_API, useDecisionPath } from './decisions';

export function DeleteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const path = useDecisionPath();
  const { revert } = useWorkingCopy();
  const navigate = useNavigate();
  const client = useQueryClient();
  const remove = async (): Promise<void> => {
    await unwrap(api.DELETE(DECISION_API, { params: { path } }));
    revert();
    await navigate({ to: `${SCOPE}/decisions`, params: path });
    client.removeQueries({
      predicate: ({ queryKey }) => JSON.stringify(queryKey[1]) === JSON.stringify(path),
    });
  };
  return (
    <RemovalDialog title={`Delete ${path.key}?`} action="Delete decision" remove={remove} onClose={onClose}>
      Its versions, drafts and log go with it, and callers get their fallback.
    </RemovalDialog>
  );
}
