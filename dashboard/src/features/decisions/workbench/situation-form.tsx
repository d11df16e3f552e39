import { Button, Stack, Text } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useUrlState } from '../../../shell/url-state';
import { focusUnreadable, ValueField } from '../../../ui/value-field';
import { typeOf, useVocabulary } from '../../rules/vocabulary';
import type { Situation } from '../decisions';
import { valueIn, withInput } from './situation';

const MOST_FIELDS = 20;

/** A field for each attribute, and the whole situation as JSON. Submitting it puts it in the URL. */
export function SituationForm({
  shown,
  attributes,
}: {
  shown: Situation | undefined;
  attributes: readonly string[];
}): ReactNode {
  const [, setUrl] = useUrlState();
  const vocabulary = useVocabulary();
  const over = JSON.stringify(shown);
  const [typed, setTyped] = useState<{ over: string; situation: Situation }>();
  const situation = typed && typed.over === over ? typed.situation : (shown ?? { context: {} });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!focusUnreadable(event.currentTarget))
      void setUrl({ try: situation }).then(() => setTyped(undefined));
  };
  return (
    <form onSubmit={submit}>
      <Stack gap="xs" className="wraps">
        {[...new Set(attributes)].slice(0, MOST_FIELDS).map((attribute) => (
          <ValueField
            key={attribute}
            label={attribute}
            size="xs"
            type={typeOf(attribute, vocabulary) === 'text' ? 'text' : 'loose'}
            placeholder={/^profile[.[]/.test(attribute) && !situation.profile ? 'As stored' : 'Missing'}
            value={valueIn(situation, attribute)}
            onChange={(value) => setTyped({ over, situation: withInput(situation, { attribute, value }) })}
          />
        ))}
        <details>
          <Text component="summary" size="sm" c="dimmed">
            All of it, with time and variants
          </Text>
          <ValueField
            label="As JSON"
            description='Beside "context" and "profile", it may fix "now": "2030-01-01T00:00:00Z", "segments": {"staff": true} and "experiments": {"copy": "bold"}.'
            type="object"
            value={situation}
            onChange={(value) => setTyped({ over, situation: (value ?? { context: {} }) as Situation })}
          />
        </details>
        <Button type="submit" variant="light">
          Get the answer
        </Button>
      </Stack>
    </form>
  );
}
