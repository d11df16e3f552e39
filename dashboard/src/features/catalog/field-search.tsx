import { Code, Stack, Text, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUrlState } from '../../shell/url-state';
import { type Column, DataTable } from '../../ui/data-table';
import { countOf } from '../../ui/figures';
import { TextLink } from '../../ui/links';
import type { Field } from '../explore/fields';
import { useScope } from '../team/scope';
import { DATASET_PAGE } from './definitions';
import { UsedBy } from './used-by';

/** `dataset` is set where the list holds the fields of several. */
type Row = Field & { dataset?: string };

const MOST_SHOWN = 200;

const typeNames: Record<Field['type'], string> = {
  boolean: 'True or false',
  number: 'Number',
  text: 'Text',
  time: 'Time',
  date: 'Date',
  any: 'JSON',
};

function Name({ path, dataset }: Row): ReactNode {
  const scope = useScope().path;
  return (
    <>
      <Text size="sm" fw={600} className="mono">
        {path}
      </Text>
      {dataset && (
        <Text size="xs" c="dimmed">
          in{' '}
          <TextLink to={DATASET_PAGE} params={{ ...scope, key: dataset }} underline="always">
            {dataset}
          </TextLink>
        </Text>
      )}
    </>
  );
}

const columns: Column<Row>[] = [
  { title: 'Field', width: '28%', cell: (row) => <Name {...row} /> },
  { title: 'Type', width: 120, cell: ({ role, type }) => (role === 'measure' ? 'Measure' : typeNames[type]) },
  {
    title: 'Meaning',
    wide: true,
    cell: ({ description, formula }) => (
      <>
        {description || (!formula && '–')} {formula && <Code className="wraps">{formula}</Code>}
      </>
    ),
  },
  { title: 'Used by', width: '25%', cell: ({ usedBy }) => <UsedBy users={usedBy} /> },
];

/** `children` stand in for the list until something is typed. */
export function FieldSearch({ fields, children }: { fields: Row[]; children?: ReactNode }): ReactNode {
  const [{ q = '' }, setUrl] = useUrlState();
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const found = fields.filter(({ dataset, path, description, formula, usedBy }) => {
    const text = [dataset, path, description, formula, ...usedBy.map(({ key }) => key)]
      .join(' ')
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const list = (
    <>
      {found.length > 0 && (
        <DataTable
          label="Fields"
          rows={found.slice(0, MOST_SHOWN)}
          rowKey={({ dataset, path }) => `${dataset} ${path}`}
          columns={columns}
        />
      )}
      <Text size="sm" c="dimmed" role="status">
        {found.length === 0 ? 'No field matches.' : `${countOf(found.length, 'field')}.`}
        {found.length > MOST_SHOWN && ` The first ${MOST_SHOWN} are shown: search to find the others.`}
      </Text>
    </>
  );
  return (
    <Stack>
      <TextInput
        type="search"
        aria-label="Search fields"
        placeholder="Search fields by name, meaning or what uses them"
        leftSection={<Search size={16} />}
        defaultValue={q}
        onChange={({ target }) => void setUrl({ q: target.value || undefined })}
      />
      {(words.length === 0 && children) || list}
    </Stack>
  );
}
