import { Button, Group, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Write } from '../../../api/use-write';
import { faultsOf } from '../../../ui/faults';

interface Props {
  label: string;
  placeholder: string;
  action: string;
  write: Write<string>;
}

export function OneFieldForm({ label, placeholder, action, write }: Props): ReactNode {
  const [text, setText] = useState('');
  return (
    <Stack
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        write.mutate(text, { onSuccess: () => setText('') });
      }}
    >
      <Group align="flex-start" gap="xs">
        <TextInput
          label={label}
          placeholder={placeholder}
          required
          withAsterisk={false}
          flex="0 1 16rem"
          value={text}
          error={write.error && (Object.values(faultsOf(write.error))[0] ?? write.error.message)}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" mt={{ xs: 25 }} loading={write.isPending}>
          {action}
        </Button>
      </Group>
    </Stack>
  );
}
