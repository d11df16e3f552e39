import { TextInput, type TextInputProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';

/** Reports its text on Enter and on leaving it, so that no query runs for half a word. */
export function TypedInput({
  text,
  onDone,
  ...input
}: TextInputProps & { text: string; onDone: (text: string) => void }): ReactNode {
  const [draft, setDraft] = useState({ of: text, text });
  if (draft.of !== text) setDraft({ of: text, text });
  const finish = (): void => {
    if (draft.text !== text) onDone(draft.text);
  };
  return (
    <TextInput
      size="xs"
      value={draft.text}
      onChange={({ target }) => setDraft({ of: text, text: target.value })}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
      {...input}
    />
  );
}
