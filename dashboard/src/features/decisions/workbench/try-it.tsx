import { Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client';
import { useUrlState } from '../../../shell/url-state';
import { DialogButton } from '../../../ui/dialog-button';
import { Section } from '../../../ui/page';
import { ProblemAlert } from '../../../ui/problem-alert';
import { DECISION_API, type Situation, useDecisionPath } from '../decisions';
import type { Check } from './check';
import { ExampleDialog } from './example-dialog';
import { Explanation } from './explanation';
import { attributesOf, inputsRead } from './situation';
import { SituationForm } from './situation-form';
import { TRY_IT } from './try-link';

export function TryIt({ check }: { check: Check | undefined }): ReactNode {
  const path = useDecisionPath();
  // The server checks whatever the URL holds.
  const situation = useUrlState()[0].try as Situation | undefined;
  // The fields stay while half-typed rules name nothing.
  const [sound, setSound] = useState<{ check: Check; attributes: string[] }>();
  if (check && check !== sound?.check && (check.type ?? !sound))
    setSound({ check, attributes: attributesOf(check.content) });

  const { data, error, isPending, isPlaceholderData } = useQuery({
    queryKey: ['try', path, check?.stamp, situation],
    queryFn: () =>
      unwrap(
        api.POST(`${DECISION_API}/try`, {
          params: { path },
          body: { ...check?.content, situation: situation! },
        }),
      ),
    enabled: Boolean(situation && check?.type),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const traced = data ? inputsRead(data).map(({ attribute }) => attribute) : [];
  const wait =
    check?.type === null ? 'There is no answer until the errors are mended.' : isPending && 'Answering…';
  return (
    <div id={TRY_IT}>
      <Section title="Try it" lead="Answers with what is in the editor, and logs nothing.">
        <SituationForm shown={situation} attributes={[...(sound?.attributes ?? []), ...traced]} />
        {situation && wait && <Text size="sm">{wait}</Text>}
        {!wait && <ProblemAlert error={error} />}
        {situation && !wait && !error && data && (
          <Stack gap="xs" opacity={isPlaceholderData ? 0.6 : 1}>
            <Explanation {...data} />
            <DialogButton label="Save as example" size="xs" w="fit-content" disabled={isPlaceholderData}>
              {(close) => <ExampleDialog situation={situation} explanation={data} onClose={close} />}
            </DialogButton>
          </Stack>
        )}
      </Section>
    </div>
  );
}
