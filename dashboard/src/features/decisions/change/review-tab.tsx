import { EmptyState, Stack, Text } from '@mantine/core';
import { GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../ui/dialog-button';
import { countOf } from '../../../ui/figures';
import { ButtonLink } from '../../../ui/links';
import { Loaded } from '../../../ui/loaded';
import { Panel, Section } from '../../../ui/page';
import { Remark } from '../../../ui/remark';
import { Backtest } from '../../decision-log/backtest';
import { DECISION_PAGE, type Draft, useDecision, useDecisionPath } from '../decisions';
import { type Check, useCheck } from '../workbench/check';
import { Differences, fieldList } from './differences';
import { DraftBar } from './draft-bar';
import { PublishDialog } from './publish-dialog';
import { useWorkingCopy } from './working-copy';

const MOST_SHOWN = 20;

export function ReviewTab(): ReactNode {
  const { live } = useDecision();
  const { draft, unsaved, stamp } = useWorkingCopy();
  const check = useCheck();
  const saved = unsaved ? undefined : draft;
  const current = check.data?.stamp === stamp ? check.data : undefined;
  const isReady = saved?.conflicts.length === 0 && current?.faults.length === 0;
  return (
    <>
      <DraftBar
        next={
          <DialogButton label="Publish" size="xs" variant="filled" disabled={!isReady}>
            {(close) => draft && <PublishDialog draft={draft} onClose={close} />}
          </DialogButton>
        }
      />
      {saved ? (
        <>
          <Section title="Checks">
            <Loaded query={check} height={48}>
              {(data) => <Checks {...data} />}
            </Loaded>
          </Section>
          <Changes {...saved} />
          {live && current?.type && (
            <Section title="Backtest">
              <Backtest content={saved.content} stamp={stamp} />
            </Section>
          )}
        </>
      ) : (
        <NothingToReview />
      )}
    </>
  );
}

function Checks({ faults, warnings, examples, type }: Check): ReactNode {
  const passed = examples.filter((example) => example.passed).length;
  const remarks = [
    ...faults.map((fault) => ({ ...fault, tone: 'error' as const })),
    ...warnings.map((fault) => ({ ...fault, tone: 'warning' as const })),
  ];
  return (
    <Stack component="ul" gap="xs" className="remarks">
      <Remark tone={faults.length > 0 ? 'error' : 'good'}>
        <b>
          {faults.length > 0
            ? `It cannot be published: ${countOf(faults.length, 'fault')} to mend.`
            : 'The rules have no errors.'}
        </b>
      </Remark>
      {type && (
        <Remark tone={examples.length === 0 ? 'note' : passed === examples.length ? 'good' : 'error'}>
          {examples.length === 0
            ? 'It has no examples to guard it.'
            : `Examples: ${passed} of ${examples.length} pass.`}
        </Remark>
      )}
      {remarks.slice(0, MOST_SHOWN).map(({ tone, path, message }, at) => {
        const row = /^table\.rows\.(\d+)/.exec(path)?.[1];
        return (
          <Remark key={at} tone={tone}>
            <div className={message.includes('\n') ? 'mono preformatted' : undefined}>
              {row && `Row ${Number(row) + 1}: `}
              {message}
            </div>
          </Remark>
        );
      })}
      {remarks.length > MOST_SHOWN && <Remark tone="note">And {remarks.length - MOST_SHOWN} more.</Remark>}
    </Stack>
  );
}

function Changes({ differences, live, note }: Draft): ReactNode {
  const fields = fieldList(differences.map(({ field }) => field));
  const comparison = fields
    ? `It changes the ${fields} of version ${live}, which is live.`
    : 'It is the same as what is live.';
  return (
    <Section title="Changes" lead={live === 0 ? 'This will be its first version.' : comparison}>
      {note && <Text size="sm">“{note}”</Text>}
      <Differences of={differences} />
    </Section>
  );
}

function NothingToReview(): ReactNode {
  const { drafts } = useDecision();
  const path = useDecisionPath();
  const { unsaved } = useWorkingCopy();
  return (
    <Panel>
      <EmptyState
        py="xl"
        icon={<GitCompareArrows />}
        title={unsaved ? 'Save the draft to review it' : 'Review a draft before it is live'}
        description="You will see how it differs from what is live, whether its examples pass, and which logged requests it would answer differently."
      >
        {!unsaved && (
          <EmptyState.Actions>
            {drafts.slice(0, 3).map(({ id, author }) => (
              <ButtonLink
                key={id}
                to={`${DECISION_PAGE}/review`}
                params={path}
                search={{ draft: id }}
                variant="default"
              >
                Draft {id}, by {author}
              </ButtonLink>
            ))}
            <ButtonLink to={DECISION_PAGE} params={path} variant="default">
              Edit the rules
            </ButtonLink>
          </EmptyState.Actions>
        )}
      </EmptyState>
    </Panel>
  );
}
