import { Autocomplete, Button, Progress, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { countOf, formatCount, listOf } from '../../ui/figures';
import { FileField } from '../../ui/file-field';
import { ProblemAlert } from '../../ui/problem-alert';
import { Remark } from '../../ui/remark';
import { type Import, type Outcome, type Upload, useImport } from './use-import';

interface Props {
  action: string;
  start: (upload: Upload) => Promise<Import>;
  withoutIds?: boolean;
  /** More options. */
  children?: ReactNode;
}

export function ImportForm({ action, start, withoutIds, children }: Props): ReactNode {
  const [upload, progress] = useImport(start);
  const form = useForm({
    initialValues: { file: null as File | null, id: '', encoding: '' },
    validate: { file: (file) => (file ? null : 'Choose a file') },
  });
  const submit = form.onSubmit(({ file, id, encoding }) =>
    upload.mutate({ file: file!, id: id.trim() || undefined, encoding: encoding.trim() || undefined }),
  );
  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="sm">
        <FileField {...form.getInputProps('file')} />
        <details>
          <Text component="summary" size="sm" c="dimmed">
            How to read it
          </Text>
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" mt="xs">
            {!withoutIds && (
              <TextInput
                label="Column of ids"
                placeholder="Named as the unit, or id"
                {...form.getInputProps('id')}
              />
            )}
            <Autocomplete
              label="Encoding"
              placeholder="utf-8"
              data={['windows-1252', 'shift_jis', 'gb18030']}
              {...form.getInputProps('encoding')}
            />
            {children}
          </SimpleGrid>
        </details>
        <Button type="submit" variant="light" w="fit-content" loading={upload.isPending}>
          {action}
        </Button>
        {upload.isPending && (
          <div>
            <Progress aria-label="Import" value={100 * (progress ?? 1)} animated={progress === null} />
            <Text size="xs" c="dimmed" mt={4}>
              {progress === null ? 'Sending the file…' : `Importing: ${Math.floor(100 * progress)}%`}
            </Text>
          </div>
        )}
        <ProblemAlert error={upload.error} title="The import failed" />
        {upload.data && <Report {...upload.data} />}
      </Stack>
    </form>
  );
}

function Report({ rows, ids, skipped, idColumn, columns, notes }: Outcome): ReactNode {
  return (
    <Stack component="ul" gap="xs" className="remarks" aria-live="polite">
      <Remark tone={skipped > 0 ? 'warning' : 'good'}>
        Imported {ids > 0 && `${countOf(ids, 'id')} from `}
        {countOf(rows, 'row')}
        {idColumn && `, by the column ${idColumn}`}.{skipped > 0 && ` Skipped ${formatCount(skipped)}.`}
      </Remark>
      {columns.length > 0 && (
        <Remark tone="note">Read {listOf(columns.map(({ name, type }) => `${name} as ${type}`))}.</Remark>
      )}
      {notes.map((note) => (
        <Remark key={note} tone="note">
          {note}
        </Remark>
      ))}
    </Stack>
  );
}
