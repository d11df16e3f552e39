import { NativeSelect, Text } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Dialog } from '../../../ui/dialog';
import { ProblemAlert } from '../../../ui/problem-alert';
import { SCOPE, useScope } from '../../team/scope';
import { DECISION_API, DECISION_PAGE, decisionQuery, useDecision, useDecisionPath } from '../decisions';

export function PromoteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const path = useDecisionPath();
  const { version } = useDecision();
  const others = useScope().project.environments.filter((name) => name !== path.environment);
  const [to, setTo] = useState(others[0]);
  const client = useQueryClient();
  const navigate = useNavigate();
  const promote = useWrite(async (environment: string) => {
    const there = await unwrap(
      api.POST(`${DECISION_API}/promote`, { params: { path }, body: { to: environment } }),
    );
    const params = { ...path, environment };
    client.setQueryData(decisionQuery(params).queryKey, there);
    await navigate({
      to: `${DECISION_PAGE}/review`,
      params,
      search: { draft: Math.max(...there.drafts.map(({ id }) => id)) },
    });
  });
  return (
    <Dialog
      title={`Promote version ${version}`}
      action={to ? 'Copy and review' : 'Add an environment'}
      pending={promote.isPending}
      onSubmit={() =>
        to ? promote.mutate(to) : void navigate({ to: `${SCOPE}/settings/project`, params: path })
      }
      onClose={onClose}
    >
      <Text size="sm">
        {to
          ? 'It is copied as a draft, which you review against what is live there.'
          : 'This project has no other environment to copy it to.'}
      </Text>
      {to && (
        <NativeSelect label="To" data={others} value={to} onChange={({ target }) => setTo(target.value)} />
      )}
      <ProblemAlert error={promote.error} />
    </Dialog>
  );
}
