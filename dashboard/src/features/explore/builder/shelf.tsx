import { useDroppable } from '@dnd-kit/core';
import { CloseButton, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { fieldOf } from '../fields';
import { Picker } from './picker';
import { accepts, type BuilderProps, type Load, placing, type ShelfName } from './placing';

export function Line({ title, children, ...line }: ComponentProps<'div'> & { title: string }): ReactNode {
  return (
    <div role="group" aria-label={title} className="shelf" {...line}>
      <Text size="xs" c="dimmed" fw={500}>
        {title}
      </Text>
      <div>{children}</div>
    </div>
  );
}

export function Chip({
  name,
  onRemove,
  children,
  ...chip
}: ComponentProps<'div'> & { name: string; onRemove: () => void }): ReactNode {
  return (
    <div className="chip" {...chip}>
      {children}
      <CloseButton size="sm" aria-label={`Remove ${name}`} onClick={onRemove} />
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  textOf?: (option: Value) => string;
  onChange: (value: Value) => void;
}

/** A select that reads as a word of its line. */
export function Choice<Value extends string | number>({
  label,
  value,
  options,
  textOf = String,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const all = [...new Set([...options, value])];
  return (
    <select
      className="choice"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChange(all[target.selectedIndex]!)}
    >
      {all.map((option) => (
        <option key={option} value={option}>
          {textOf(option)}
        </option>
      ))}
    </select>
  );
}

/** A line that takes fields, dropped on it or picked from its list. */
export function Shelf({
  name,
  title,
  question,
  dataset,
  onChange,
  children,
}: BuilderProps & { name: ShelfName; title: string; children: ReactNode }): ReactNode {
  const { setNodeRef, isOver, active } = useDroppable({ id: name });
  const load = active?.data.current as Load | undefined;
  return (
    <Line
      ref={setNodeRef}
      title={title}
      data-drop={load && accepts(name, load.field) ? (isOver ? 'over' : 'ready') : undefined}
    >
      {children}
      <Picker
        label={name === 'value' ? 'Choose a number' : `Add to ${title}`}
        leftSection={name !== 'value' && <Plus size={14} />}
        options={dataset.fields.filter((field) => accepts(name, field)).map(({ path }) => path)}
        onPick={(path) => onChange(placing(question, dataset, name, fieldOf(dataset, path)!))}
      >
        {name === 'value' ? 'Choose' : 'Add'}
      </Picker>
    </Line>
  );
}
