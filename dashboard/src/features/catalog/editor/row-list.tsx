import { ActionIcon, Autocomplete, Button, Fieldset, Group, Stack, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Values } from './values';

type List = 'dimensions' | 'measures' | 'joins' | 'units';

export interface Part<Row> {
  name: keyof Row & string;
  label: string;
  placeholder: string | ((row: Row) => string);
  suggest?: (row: Row) => string[];
  /** Its share of the width. */
  grow?: number;
}

interface Props<Name extends List> {
  form: UseFormReturnType<Values>;
  list: Name;
  noun: string;
  help: string;
  parts: Part<Values[Name][number]>[];
}

/** A list of rows of text fields, to which rows can be added. */
export function RowList<Name extends List>({ form, list, noun, help, parts }: Props<Name>): ReactNode {
  const rows: Values[Name][number][] = form.values[list];
  const add = (): void =>
    form.insertListItem(list as string, Object.fromEntries(parts.map(({ name }) => [name, ''])));
  return (
    <Fieldset legend={`${noun}s`} p="sm">
      <Stack gap="xs">
        <Text size="xs" c="dimmed">
          {help}
        </Text>
        {rows.map((row, at) => (
          <Group key={at} role="group" aria-label={`${noun} ${at + 1}`} gap="xs" align="flex-start">
            {parts.map(({ name, label, placeholder, suggest, grow = 1 }) => (
              <Autocomplete
                key={name}
                label={label}
                size="xs"
                flex={`${grow} 1 7rem`}
                placeholder={typeof placeholder === 'string' ? placeholder : placeholder(row)}
                data={suggest?.(row) ?? []}
                limit={20}
                spellCheck={false}
                {...form.getInputProps(`${list}.${at}.${name}`)}
              />
            ))}
            <ActionIcon
              variant="subtle"
              color="gray"
              mt={26}
              aria-label={`Remove ${noun.toLowerCase()} ${at + 1}`}
              onClick={() => form.removeListItem(list as string, at)}
            >
              <X size={16} />
            </ActionIcon>
          </Group>
        ))}
        <Button variant="default" size="xs" w="fit-content" leftSection={<Plus size={14} />} onClick={add}>
          Add a {noun.toLowerCase()}
        </Button>
      </Stack>
    </Fieldset>
  );
}
