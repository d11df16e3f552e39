import { Text } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, type Schemas, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { useUrlState } from '../../../shell/url-state';
import { Dialog } from '../../../ui/dialog';
import { ProblemAlert } from '../../../ui/problem-alert';
import { Backtest } from '../../decision-log/backtest';
import { DECISION_API, decisionQuery, useDecision, useDecisionPath } from '../decisions';

export function RollbackDialog({ to, onClose }: { to: Schemas['Version']; onClose: () => void }): ReactNode {
  const path = useDecisionPath();
  const client = useQueryClient();
  const [, setUrl] = useUrlState();
  const [version] = useState(useDecision().version);
  const { queryKey } = decisionQuery(path);
  const rollBack = useWrite(
    () =>
      unwrap(api.POST(`${DECISION_API}/rollback`, { params: { path }, body: { to: to.version, version } })),
    {
      onSuccess: (decision) => {
        client.setQueryData(queryKey, decision);
        onClose();
        return setUrl({ version: undefined, before: undefined });
      },
      onError: () => client.refetchQueries({ queryKey }),
    },
  );
  return (
    <Dialog
      title={`Roll back to version ${to.version}?`}
      action="Roll back"
      size="lg"
      pending={rollBack.isPending}
      onSubmit={() => rollBack.mutate()}
      onClose={onClose}
    >
      <Text size="sm">
        Its rules, settings and examples are published at once as version {version + 1}. If it is private or
        audited now, it stays so. You need not wait for the backtest.
      </Text>
      <Backtest content={to.content} stamp={`${version} back to ${to.version}`} isBrief />
      <ProblemAlert error={rollBack.error} />
    </Dialog>
  );
}
