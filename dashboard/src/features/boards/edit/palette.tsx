import { useDraggable } from '@dnd-kit/core';
import { Button, Group, Text } from '@mantine/core';
import { GripVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Starter, starters } from './starters';

/** No tile's key starts like this. */
export const idOf = ({ title }: Starter): string => `+${title}`;

function Piece({ starter, onAdd }: { starter: Starter; onAdd: (starter: Starter) => void }): ReactNode {
  const { setNodeRef, listeners } = useDraggable({ id: idOf(starter) });
  return (
    <Button
      ref={setNodeRef}
      {...listeners}
      onKeyDown={undefined}
      variant="default"
      size="xs"
      className="grip"
      leftSection={<GripVertical size={14} />}
      onClick={() => onAdd(starter)}
    >
      {starter.title}
    </Button>
  );
}

/** A press adds a tile at the end, and a drag adds it where it is dropped. */
export function Palette({
  onAdd,
  children,
}: {
  onAdd: (starter: Starter) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Group role="group" aria-label="Add a tile" gap={6}>
      <Text size="xs" c="dimmed">
        Add a tile
      </Text>
      {starters.map((starter) => (
        <Piece key={starter.title} starter={starter} onAdd={onAdd} />
      ))}
      {children}
    </Group>
  );
}
