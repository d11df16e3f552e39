import { Checkbox, Modal, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, ApiError, ENVIRONMENT, unwrap } from '../../api/client';
import { useCatalog } from '../explore/datasets';
import { ImportForm } from '../imports/import-form';
import { TypeFields, type TypeOptions } from '../imports/type-fields';
import type { Import, Upload } from '../imports/use-import';
import { useScope } from '../team/scope';

export function TableDialog({ table = '', onClose }: { table?: string; onClose: () => void }): ReactNode {
  const { path } = useScope();
  const [name, setName] = useState(table);
  const [append, setAppend] = useState(false);
  const [types, setTypes] = useState<TypeOptions>({ text: [] });
  const exists = useCatalog().data?.datasets.some(
    ({ key, builtIn, from }) => key === name.trim() && !builtIn && !from,
  );

  function start({ query, request }: Upload): Promise<Import> {
    if (!name.trim()) throw new ApiError(400, { detail: 'Give the table a name.' });
    const params = {
      path: { ...path, table: name.trim() },
      query: { ...query, ...types, append: String(append) },
    };
    return unwrap(api.POST(`${ENVIRONMENT}/tables/{table}/imports`, { params, ...request }));
  }

  return (
    <Modal
      opened
      title="Import a table"
      size="lg"
      onClose={onClose}
      closeOnClickOutside={false}
      closeButtonProps={{ 'aria-label': 'Close' }}
      className="wraps"
    >
      <Stack gap="sm">
        <Text size="sm" c="dimmed">
          CSV, TSV, JSON Lines or Parquet, with a header. Queries can then read it, and datasets can join it.
        </Text>
        <TextInput
          label="Name"
          placeholder="products"
          disabled={table !== ''}
          data-autofocus
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {exists && (
          <Checkbox
            label="Keep the rows that it has, and add these"
            checked={append}
            onChange={({ target }) => setAppend(target.checked)}
          />
        )}
        <ImportForm
          action={exists ? (append ? 'Add the rows' : 'Replace the rows') : 'Import table'}
          start={start}
          withoutIds
        >
          <TypeFields value={types} onChange={setTypes} />
        </ImportForm>
      </Stack>
    </Modal>
  );
}
