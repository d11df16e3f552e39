import {
  ActionIcon,
  Autocomplete,
  type AutocompleteProps,
  Button,
  Group,
  Input,
  NativeSelect,
  type NativeSelectProps,
  Stack,
} from '@mantine/core';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCatalog } from '../explore/datasets';

export function DatasetSelect(props: NativeSelectProps): ReactNode {
  const keys = useCatalog().data?.datasets.map(({ key }) => key) ?? [];
  return <NativeSelect flex="0 0 9rem" data={[...new Set([...keys, String(props.value)])]} {...props} />;
}

export function FieldInput({ dataset, ...props }: AutocompleteProps & { dataset: string }): ReactNode {
  const fields = useCatalog().data?.datasets.find(({ key }) => key === dataset)?.fields ?? [];
  const paths = fields.flatMap(({ path, role }) => (role === 'dimension' ? path : []));
  return (
    <Autocomplete flex="1 1 10rem" placeholder="Field" limit={50} data={[...new Set(paths)]} {...props} />
  );
}

interface Props {
  label: string;
  description: string;
  noun: string;
  rows: ReactNode[];
  onAdd: () => void;
  onRemove: (at: number) => void;
}

/** A list in a form, to which rows can be added. */
export function FieldRows({ noun, rows, onAdd, onRemove, ...words }: Props): ReactNode {
  return (
    <Input.Wrapper role="group" labelElement="div" aria-label={words.label} {...words}>
      <Stack gap={6} mt={6} align="flex-start">
        {rows.map((row, at) => (
          <Group key={at} gap={6} w="100%" align="flex-start">
            {row}
            <ActionIcon
              variant="subtle"
              color="gray"
              size="input-sm"
              aria-label={`Remove ${noun} ${at + 1}`}
              onClick={() => onRemove(at)}
            >
              <X size={14} />
            </ActionIcon>
          </Group>
        ))}
        <Button variant="subtle" size="compact-xs" leftSection={<Plus size={12} />} onClick={onAdd}>
          Add {noun}
        </Button>
      </Stack>
    </Input.Wrapper>
  );
}
