import { Text, TextInput } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import type { Schemas } from '../../../api/client';
import { Dialog } from '../../../ui/dialog';
import { focusUnreadable, ValueField } from '../../../ui/value-field';
import { Value } from '../../../ui/value';
import { useWorkingCopy } from '../change/working-copy';
import type { Situation } from '../decisions';
import { inputsRead, situationOf } from './situation';

interface Props {
  situation: Situation;
  explanation: Schemas['Explanation'];
  onClose: () => void;
}

export function ExampleDialog({ situation, explanation, onClose }: Props): ReactNode {
  const { content, change } = useWorkingCopy();
  const [name, setName] = useState('');
  const [expect, setExpect] = useState(explanation.answer.value);
  const field = useRef<HTMLDivElement>(null);
  const { profile = {} } = situationOf(inputsRead(explanation));
  const copiesProfile = !situation.profile && Object.keys(profile).length > 0;
  const add = (): void => {
    if (focusUnreadable(field.current)) return;
    const example = {
      ...situation,
      ...(copiesProfile && { profile }),
      name: name.trim() || undefined,
      expect: expect ?? null,
    };
    change({ examples: [...content.examples, example] });
    onClose();
  };
  return (
    <Dialog title="Save as an example" action="Add example" pending={false} onSubmit={add} onClose={onClose}>
      <TextInput
        label="Name"
        placeholder="A customer abroad"
        maxLength={200}
        data-autofocus
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <div ref={field}>
        <ValueField label="Expected answer" value={expect} onChange={setExpect} />
      </div>
      {copiesProfile && (
        <Text size="sm">
          An example never reads a stored profile, so it keeps a copy of what was read: <Value of={profile} />
        </Text>
      )}
    </Dialog>
  );
}
