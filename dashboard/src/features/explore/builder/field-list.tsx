import { useDraggable } from '@dnd-kit/core';
import { Stack, Text, TextInput } from '@mantine/core';
import { Braces, Calendar, Hash, Search, Sigma, ToggleLeft, Type } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../../ui/figures';
import type { Field } from '../fields';
import type { Load } from './placing';

const MOST_SHOWN = 200;

const icons = { text: Type, number: Hash, boolean: ToggleLeft, time: Calendar, date: Calendar, any: Braces };

function groupOf({ path, role, joined, formula }: Field): string {
  if (role === 'measure') return 'Measures';
  if (formula && !joined) return 'Dimensions';
  if (path.startsWith('variant[')) return 'Experiments';
  return /^(properties|context)\./.exec(path)?.[1] ?? joined ?? 'Fields';
}

export function FieldName({ field, short }: { field: Field; short?: boolean }): ReactNode {
  const Icon = field.role === 'measure' ? Sigma : icons[field.type];
  const name = short ? field.path.replace(/^(?:properties|context)\.|^variant\["(.*)"\]$/, '$1') : field.path;
  return (
    <>
      <Icon size={14} color="var(--mantine-color-dimmed)" />
      <Text span inherit truncate>
        {name}
      </Text>
    </>
  );
}

function FieldButton({ field, onAdd }: { field: Field; onAdd: (field: Field) => void }): ReactNode {
  const { setNodeRef, listeners } = useDraggable({ id: field.path, data: { field } satisfies Load });
  return (
    <button
      ref={setNodeRef}
      {...listeners}
      type="button"
      className="field"
      aria-label={field.path}
      title={[field.path, field.description, field.formula].filter(Boolean).join('\n')}
      onClick={() => onAdd(field)}
    >
      <FieldName field={field} short />
    </button>
  );
}

export function FieldList({
  fields,
  onAdd,
}: {
  fields: readonly Field[];
  onAdd: (field: Field) => void;
}): ReactNode {
  const [search, setSearch] = useState('');
  const found = fields.filter(({ path, description }) =>
    `${path} ${description}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const shown = found.slice(0, MOST_SHOWN);
  const first = ['Measures', 'Dimensions', 'properties', 'context', 'Fields'];
  const groups = [
    ...new Set([
      ...first,
      ...shown.map(groupOf).sort((a, b) => Number(a === 'Experiments') - Number(b === 'Experiments')),
    ]),
  ];
  return (
    <>
      <TextInput
        size="xs"
        type="search"
        aria-label="Find a field"
        placeholder="Find a field"
        leftSection={<Search size={14} />}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Stack gap="xs" className="field-list">
        {groups.map((group) => {
          const members = shown.filter((field) => groupOf(field) === group);
          return (
            members.length > 0 && (
              <div key={group} role="group" aria-label={`Fields: ${group}`}>
                <Text size="xs" c="dimmed" fw={500} px={6} tt="capitalize">
                  {group}
                </Text>
                {members.map((field) => (
                  <FieldButton key={field.path} field={field} onAdd={onAdd} />
                ))}
              </div>
            )
          );
        })}
        {(found.length === 0 || found.length > shown.length) && (
          <Text size="xs" c="dimmed" px={6}>
            {found.length === 0
              ? 'No field matches.'
              : `Search to find the other ${formatCount(found.length - shown.length)}.`}
          </Text>
        )}
      </Stack>
    </>
  );
}
