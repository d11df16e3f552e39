import './builder.css';
import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { NativeSelect, Paper, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Dataset } from '../fields';
import { FieldList, FieldName } from './field-list';
import { type BuilderProps, type Load, placing, shelfFor, type ShelfName } from './placing';
import { Shelves } from './shelves';

interface Props extends BuilderProps {
  datasets: readonly Dataset[];
  events: readonly string[];
  onDataset: (key: string) => void;
  /** The answer. */
  children: ReactNode;
}

export function Builder({ datasets, onDataset, children, ...props }: Props): ReactNode {
  const { question, dataset, onChange } = props;
  const [load, setLoad] = useState<Load>();
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 4 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  );
  const place = (shelf: ShelfName, { field }: Load): void =>
    onChange(placing(question, dataset, shelf, field));
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      onDragStart={({ active }) => setLoad(active.data.current as Load)}
      onDragEnd={({ active, over }) => over && place(over.id as ShelfName, active.data.current as Load)}
    >
      <div className="builder">
        <Paper component="section" aria-label="Fields" withBorder p="xs">
          <NativeSelect
            size="xs"
            aria-label="Dataset"
            value={dataset.key}
            data={datasets.map(({ key }) => key)}
            onChange={({ target }) => onDataset(target.value)}
          />
          {question.kind !== 'timeline' && (
            <FieldList
              key={dataset.key}
              fields={dataset.fields}
              onAdd={(field) => place(shelfFor(question, field), { field })}
            />
          )}
        </Paper>
        <Stack miw={0}>
          <Paper component="section" aria-label="Question" withBorder p={6}>
            <Shelves {...props} />
          </Paper>
          {children}
        </Stack>
      </div>
      <DragOverlay dropAnimation={null}>
        {load && (
          <div className="chip" data-dragged>
            <FieldName field={load.field} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
