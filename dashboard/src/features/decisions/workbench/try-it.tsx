import { Button, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client';
import { useUrlState } from '../../../shell/url-state';
import { DialogButton } from '../../../ui/dialog-button';
import { focusUnreadable, JsonField } from '../../../ui/json-field';
import { Section } from '../../../ui/page';
import { ProblemAlert } from '../../../ui/problem-alert';
import { useWorkingCopy } from '../change/working-copy';
import { DECISION_API, type Situation, useDecisionPath } from '../decisions';
import type { Check } from './check';
import { ExampleDialog } from './example-dialog';
import { Explanation } from './explanation';
import { TRY_IT } from './try-link';

export function TryIt({ check }: { check: Check | undefined }): ReactNode {
  const [{ try: asked }] = useUrlState();
  const { unit } = useWorkingCopy().content;
  // The server checks whatever the URL holds.
  const situation = asked as Situation | undefined;
  return (
    <div id={TRY_IT}>
      <Section title="Try it" lead="Answers with what is in the editor, and logs nothing.">
        <SituationForm shown={situation} blank={{ context: { [unit]: 'user-1' } }} />
        {situation && check && <Outcome situation={situation} check={check} />}
      </Section>
    </div>
  );
}

function SituationForm({ shown, blank }: { shown: Situation | undefined; blank: Situation }): ReactNode {
  const [, setUrl] = useUrlState();
  const over = JSON.stringify(shown);
  const [typed, setTyped] = useState<{ over: string; situation: Partial<Situation> }>();
  const situation = typed && typed.over === over ? typed.situation : (shown ?? blank);
  const { context, profile, ...pins } = situation;
  const set = (fields: object): void => setTyped({ over, situation: fields });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (focusUnreadable(event.currentTarget)) return;
    void setUrl({ try: { ...situation, context: context ?? {} } }).then(() => setTyped(undefined));
  };
  const hasPins = Object.keys(pins).length > 0;
  return (
    <form onSubmit={submit}>
      <Stack gap="sm">
        <JsonField
          label="Context"
          type="object"
          minRows={3}
          value={context}
          onChange={(value) => set({ ...situation, context: value })}
        />
        <JsonField
          label="Profile"
          type="object"
          placeholder="The stored one"
          value={profile}
          onChange={(value) => set({ ...situation, profile: value })}
        />
        <details open={hasPins || undefined}>
          <Text component="summary" size="sm" c="dimmed">
            Time, segments and variants
          </Text>
          <JsonField
            aria-label="Time, segments and variants"
            description='Such as {"now": "2030-01-01T00:00:00Z", "segments": {"staff": true}, "experiments": {"copy": "bold"}}'
            type="object"
            value={hasPins ? pins : undefined}
            onChange={(value) => set({ ...(value as object), context, profile })}
          />
        </details>
        <Button type="submit" variant="light">
          Get the answer
        </Button>
      </Stack>
    </form>
  );
}

function Outcome({
  situation,
  check: { content, stamp, type },
}: {
  situation: Situation;
  check: Check;
}): ReactNode {
  const path = useDecisionPath();
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['try', path, stamp, situation],
    queryFn: () =>
      unwrap(api.POST(`${DECISION_API}/try`, { params: { path }, body: { ...content, situation } })),
    enabled: type !== null,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (!type) return <Text size="sm">There is no answer until the errors are mended.</Text>;
  if (error) return <ProblemAlert error={error} />;
  if (!data)
    return (
      <Text size="sm" c="dimmed">
        Answering…
      </Text>
    );
  return (
    <Stack gap="xs" opacity={isPlaceholderData ? 0.6 : 1}>
      <Explanation {...data} />
      <DialogButton label="Save as example" size="xs" w="fit-content" disabled={isPlaceholderData}>
        {(close) => <ExampleDialog situation={situation} explanation={data} onClose={close} />}
      </DialogButton>
    </Stack>
  );
}
