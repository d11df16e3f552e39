import { Group, MultiSelect } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSettled } from '../../../ui/use-settled';
import type { Choice } from '../boards';
import { RangePicker } from './range-picker';
import type { Source } from './source';

type Value = NonNullable<Choice['filters']>[string][number];

export interface Filtered {
  rangeFilter: boolean;
  filters: readonly { key: string; label: string }[];
}

const isValue = (value: unknown): value is Value => value === null || typeof value !== 'object';

/** What a URL holds, less what the board no longer offers. */
export function choiceIn(
  state: { filters?: Record<string, unknown>; range?: object },
  board: Filtered,
): Choice {
  const filters = board.filters.flatMap(({ key }): [string, Value[]][] => {
    const values = state.filters?.[key];
    return Array.isArray(values) && values.length > 0 ? [[key, values.filter(isValue)]] : [];
  });
  return {
    filters: filters.length > 0 ? Object.fromEntries(filters) : undefined,
    range: board.rangeFilter ? (state.range as Choice['range']) : undefined,
  };
}

interface ValuesProps {
  filter: Filtered['filters'][number];
  source: Source;
  range: Choice['range'];
  picked: Value[];
  onChange: (picked: Value[]) => void;
}

function ValuePicker({ filter: { key, label }, source, range, picked, onChange }: ValuesProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim().slice(0, 200)) || undefined;
  const { data, error } = useQuery({
    queryKey: ['filter-values', source.id, key, search, range],
    queryFn: ({ signal }) => source.values(key, { search, range }, signal),
    placeholderData: keepPreviousData,
    enabled: isOpen,
  });
  const options = [...new Set([...picked, ...(data?.values.filter(isValue) ?? []), null])];
  return (
    <MultiSelect
      label={label}
      size="xs"
      flex="0 1 14rem"
      placeholder={picked.length === 0 ? 'All' : undefined}
      searchable
      clearable
      maxValues={100}
      data={options.map((value) => ({
        value: JSON.stringify(value),
        label: value === '' ? '""' : String(value ?? '(empty)'),
      }))}
      value={picked.map((value) => JSON.stringify(value))}
      error={error?.message}
      searchValue={typed}
      onSearchChange={setTyped}
      onDropdownOpen={() => setOpen(true)}
      onDropdownClose={() => setOpen(false)}
      onChange={(values) => onChange(values.map((value) => JSON.parse(value) as Value))}
    />
  );
}

interface Props {
  board: Filtered;
  source: Source;
  choice: Choice;
  onChange: (choice: Choice) => void;
}

export function FilterBar({ board, source, choice, onChange }: Props): ReactNode {
  if (!board.rangeFilter && board.filters.length === 0) return null;
  return (
    <Group role="group" aria-label="Filters" gap="xs" align="flex-start">
      {board.rangeFilter && (
        <RangePicker
          range={choice.range}
          timeZone={source.timeZone}
          onChange={(range) => onChange({ ...choice, range })}
        />
      )}
      {board.filters.map((filter) => (
        <ValuePicker
          key={filter.key}
          filter={filter}
          source={source}
          range={choice.range}
          picked={Object.entries(choice.filters ?? {}).find(([key]) => key === filter.key)?.[1] ?? []}
          onChange={(picked) =>
            onChange(choiceIn({ ...choice, filters: { ...choice.filters, [filter.key]: picked } }, board))
          }
        />
      ))}
    </Group>
  );
}
