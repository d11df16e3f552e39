import { Button, Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../../ui/notice';
import { ProblemAlert } from '../../../ui/problem-alert';
import { changedFields } from '../../team/changed-fields';
import { type Edit, useExperiment } from '../experiments';
import type { Revision } from './use-revision';

export const RESTART_MEANING =
  'A restart assigns every unit afresh, so people may change variant, and the results begin again from zero. Earlier runs keep their results. It cannot be undone.';

interface Props {
  revision: Revision;
  edit: () => Edit;
  beside?: readonly string[];
}

function Offer({
  title,
  action,
  onAccept,
  children,
}: {
  title: string;
  action: string;
  onAccept: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Notice title={title}>
      {children}
      <Button size="xs" variant="default" onClick={onAccept}>
        {action}
      </Button>
    </Notice>
  );
}

/** Why a change was refused, with the way forward where there is one. */
export function RevisionProblem({ revision, edit, beside }: Props): ReactNode {
  const latest = useExperiment();
  const { error, base } = revision;
  switch (error?.problem?.code) {
    case 'restart-required':
      return (
        <Offer
          title="This needs a restart"
          action="Restart with these changes"
          onAccept={() => revision.restart(edit())}
        >
          <Text size="sm">{error.message}</Text>
          <Text size="sm">{RESTART_MEANING}</Text>
        </Offer>
      );
    case 'stale-version':
      return (
        <Offer
          title="Someone changed this experiment in the meantime"
          action="Make my change on top of theirs"
          onAccept={() => revision.insist(edit())}
        >
          {latest.runs.length > base.runs.length && <Text size="sm">A new run has begun.</Text>}
          {changedFields(base, latest).map(({ field, to }) => (
            <Text key={field} size="sm" lineClamp={3}>
              {field} is now <Code>{to}</Code>
            </Text>
          ))}
        </Offer>
      );
    default:
      return <ProblemAlert error={error} beside={beside} />;
  }
}
