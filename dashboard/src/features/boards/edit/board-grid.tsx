import {
  closestCorners,
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  KeyboardSensor,
  PointerSensor,
  pointerWithin,
  useDndContext,
  useDroppable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { arrayMove, SortableContext, sortableKeyboardCoordinates } from '@dnd-kit/sortable';
import { Paper, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../ui/dialog-button';
import { ProblemAlert } from '../../../ui/problem-alert';
import { type Board, type Choice, newTile } from '../boards';
import type { Source } from '../view/source';
import { MovableTile } from './movable-tile';
import { idOf, Palette } from './palette';
import { type Starter, starters } from './starters';
import { TileDialog } from './tile-dialog';
import { useArrange } from './use-arrange';

const END = '+end';

const underPointer: CollisionDetection = (state) =>
  state.pointerCoordinates ? pointerWithin(state) : closestCorners(state);

function End({ isEmpty }: { isEmpty: boolean }): ReactNode {
  const { setNodeRef, isOver, active } = useDroppable({ id: END });
  return (
    <Text
      ref={setNodeRef}
      size="sm"
      c="dimmed"
      className="drop-zone"
      data-over={isOver}
      opacity={isEmpty || active ? 1 : 0}
    >
      {isEmpty ? 'Drag a tile here, or add any chart from Explore.' : 'Drop a tile here to put it last.'}
    </Text>
  );
}

function Held({ tiles }: Board): ReactNode {
  const id = useDndContext().active?.id;
  const held = tiles.find(({ key }) => key === id) ?? starters.find((starter) => idOf(starter) === id);
  return (
    <Paper withBorder shadow="md" px="sm" py={6} fz="sm" fw={600} w="max-content">
      {held?.title}
    </Paper>
  );
}

export function BoardGrid({ board, ...shown }: { board: Board; source: Source; choice: Choice }): ReactNode {
  const arrange = useArrange(board.key);
  const tiles = arrange.isPending ? arrange.variables : board.tiles;
  const sensors = useSensors(
    useSensor(PointerSensor, { activationConstraint: { distance: 4 } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const placeOf = (id: unknown): number =>
    id === END ? tiles.length : tiles.findIndex(({ key }) => key === id);
  const add = (starter: Starter, at = tiles.length): void =>
    arrange.mutate(tiles.toSpliced(at, 0, newTile({ tiles }, starter)));
  const drop = ({ active, over }: DragEndEvent): void => {
    if (!over || over.id === active.id) return;
    const starter = starters.find((candidate) => idOf(candidate) === active.id);
    if (starter) add(starter, placeOf(over.id));
    else arrange.mutate(arrayMove(tiles, placeOf(active.id), placeOf(over.id)));
  };
  return (
    <DndContext sensors={sensors} collisionDetection={underPointer} onDragEnd={drop}>
      <Palette onAdd={add}>
        <DialogButton label="Your own" size="xs" leftSection={<Plus size={14} />}>
          {(close) => <TileDialog board={board} onClose={close} />}
        </DialogButton>
      </Palette>
      <ProblemAlert error={arrange.error} title="The change was not saved" />
      <SortableContext items={board.tiles.map(({ key }) => key)}>
        <div className="board">
          {board.tiles.map((tile) => (
            <MovableTile
              key={tile.key}
              {...shown}
              board={board}
              tile={tile}
              onResize={(size) =>
                arrange.mutate(tiles.map((each) => (each.key === tile.key ? { ...each, ...size } : each)))
              }
            />
          ))}
        </div>
      </SortableContext>
      <End isEmpty={board.tiles.length === 0} />
      <DragOverlay dropAnimation={null}>
        <Held {...board} />
      </DragOverlay>
    </DndContext>
  );
}
