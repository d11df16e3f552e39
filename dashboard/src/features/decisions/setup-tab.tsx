import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { CodeBlock } from '../../ui/code-block';
import { ButtonLink } from '../../ui/links';
import { Section } from '../../ui/page';
import { Users } from '../rules/users';
import { decisionSnippets } from '../serving/decision-snippets';
import { SnippetChooser } from '../serving/snippet-chooser';
import { useWorkingCopy } from './change/working-copy';
import { DECISION_PAGE, useDecision, useDecisionPath } from './decisions';
import { useCheck } from './workbench/check';

const fallbacks = { boolean: false, number: 0, text: '', json: null };

export function DecisionSetupTab(): ReactNode {
  const { key, live, type, usedBy } = useDecision();
  const path = useDecisionPath();
  const { content } = useWorkingCopy();
  const draftType = useCheck().data?.type;
  const { unit, offValue, examples } = live ?? content;
  const call = {
    key,
    context: { [unit]: 'user-1', ...examples[0]?.context },
    fallback: offValue ?? fallbacks[type ?? draftType ?? 'json'],
  };
  return (
    <>
      {!live && (
        <Section
          title="Make it yours, then publish it"
          lead="Until then, every caller gets their own fallback."
        >
          <Group gap="xs">
            <ButtonLink to={DECISION_PAGE} params={path}>
              Edit the {content.table ? 'table' : 'rules'}
            </ButtonLink>
            <ButtonLink to={`${DECISION_PAGE}/review`} params={path} variant="default">
              Review and publish
            </ButtonLink>
          </Group>
        </Section>
      )}
      <Section
        title="Call it"
        lead="Put what the rules read in the context. The server adds the profile. The fallback is what you get if there is no answer."
      >
        <SnippetChooser subject={key} initial="curl" isPublic={(live ?? content).public}>
          {(code, access) => (
            <CodeBlock label="Snippet" code={decisionSnippets[code]({ ...access, ...call })} />
          )}
        </SnippetChooser>
        {usedBy.length > 0 && (
          <Text size="sm">
            It is also used by <Users of={usedBy} />.
          </Text>
        )}
      </Section>
    </>
  );
}
