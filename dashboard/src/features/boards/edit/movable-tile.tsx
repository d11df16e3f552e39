import { useSortable } from '@dnd-kit/sortable';
import { ActionIcon } from '@mantine/core';
import { GripVertical } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Board, Choice, Tile } from '../boards';
import type { Source } from '../view/source';
import { spanOf, TileCard } from '../view/tile-card';
import { ResizeHandle, type Size } from './resize-handle';
import { TileMenu } from './tile-menu';

interface Props {
  board: Board;
  tile: Tile;
  source: Source;
  choice: Choice;
  onResize: (size: Size) => void;
}

export function MovableTile({ board, onResize, ...card }: Props): ReactNode {
  const { tile } = card;
  const [preview, setPreview] = useState<Size>();
  const { setNodeRef, setActivatorNodeRef, attributes, listeners, isDragging, isOver } = useSortable({
    id: tile.key,
  });
  const grip = (
    <ActionIcon
      ref={setActivatorNodeRef}
      {...attributes}
      {...listeners}
      variant="subtle"
      color="gray"
      size="sm"
      className="grip"
      aria-label={`Move ${tile.title}`}
    >
      <GripVertical size={14} />
    </ActionIcon>
  );
  return (
    <div
      ref={setNodeRef}
      data-over={isOver && !isDragging}
      style={{ ...spanOf(preview ?? tile), opacity: isDragging ? 0.4 : undefined }}
    >
      <TileCard {...card} grip={grip} menu={<TileMenu board={board} tile={tile} />} />
      <ResizeHandle tile={tile} onPreview={setPreview} onResize={onResize} />
    </div>
  );
}
