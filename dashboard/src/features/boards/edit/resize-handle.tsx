import { ActionIcon } from '@mantine/core';
import { clamp } from '@mantine/hooks';
import { MoveDiagonal2 } from 'lucide-react';
import { type PointerEvent, type ReactNode, useRef } from 'react';
import type { Tile } from '../boards';

export type Size = Pick<Tile, 'width' | 'height'>;

const GAP = 16;

const arrows: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  tile: Tile;
  /** While the handle is held. */
  onPreview: (size: Size | undefined) => void;
  onResize: (size: Size) => void;
}

/** Stands in the corner of a cell of the grid. */
export function ResizeHandle({ tile: { title, width, height }, onPreview, onResize }: Props): ReactNode {
  const grasp = useRef<{ x: number; y: number; column: number; row: number }>(undefined);
  const grown = (columns: number, rows: number): Size => ({
    width: clamp(width + Math.round(columns), 3, 12),
    height: clamp(height + Math.round(rows), 2, 8),
  });
  const sizeAt = ({ pageX, pageY }: PointerEvent): Size | undefined => {
    const from = grasp.current;
    return from && grown((pageX - from.x) / from.column, (pageY - from.y) / from.row);
  };
  const finish = (size?: Size): void => {
    grasp.current = undefined;
    onPreview(undefined);
    if (size && (size.width !== width || size.height !== height)) onResize(size);
  };
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="xs"
      className="resize-handle"
      aria-label={`Resize ${title}`}
      title="Drag, or use the arrow keys"
      onPointerDown={({ currentTarget, pointerId, pageX: x, pageY: y }) => {
        const cell = currentTarget.parentElement!.getBoundingClientRect();
        currentTarget.setPointerCapture(pointerId);
        grasp.current = { x, y, column: (cell.width + GAP) / width, row: (cell.height + GAP) / height };
      }}
      onPointerMove={(event) => onPreview(sizeAt(event))}
      onPointerUp={(event) => finish(sizeAt(event))}
      onPointerCancel={() => finish()}
      onKeyDown={(event) => {
        const step = arrows[event.key];
        if (!step) return;
        event.preventDefault();
        finish(grown(...step));
      }}
    >
      <MoveDiagonal2 size={11} />
    </ActionIcon>
  );
}
