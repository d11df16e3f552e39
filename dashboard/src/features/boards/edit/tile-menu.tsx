import { ActionIcon, Menu } from '@mantine/core';
import { Ellipsis } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { MenuLink } from '../../../ui/links';
import { RemovalDialog } from '../../../ui/removal';
import { SCOPE, useScope } from '../../team/scope';
import { type Board, saveBoard, type Tile } from '../boards';
import { LinksDialog } from '../links/links-dialog';
import { TileDialog } from './tile-dialog';

const actions = ['Edit', 'Share', 'Remove'] as const;

export function TileMenu({ board, tile }: { board: Board; tile: Tile }): ReactNode {
  const { path } = useScope();
  const button = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState<(typeof actions)[number]>();
  const close = (): void => {
    setOpen(undefined);
    setTimeout(() => button.current?.focus());
  };
  const remove = (): Promise<Board> =>
    saveBoard(path, { ...board, tiles: board.tiles.filter(({ key }) => key !== tile.key) });
  return (
    <>
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            ref={button}
            variant="subtle"
            color="gray"
            size="sm"
            aria-label={`More for ${tile.title}`}
          >
            <Ellipsis size={14} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <MenuLink
            to={`${SCOPE}/explore`}
            params={path}
            search={{ pipeline: tile.pipeline, chart: tile.chart.kind }}
          >
            Open in Explore
          </MenuLink>
          {actions.map((action) => (
            <Menu.Item key={action} onClick={() => setOpen(action)}>
              {action}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {open === 'Edit' && <TileDialog board={board} tile={tile} onClose={close} />}
      {open === 'Share' && (
        <LinksDialog subject={{ kind: 'tile', board: board.key, tile: tile.key }} onClose={close} />
      )}
      {open === 'Remove' && (
        <RemovalDialog title={`Remove ${tile.title}?`} action="Remove tile" remove={remove} onClose={close}>
          The links to this tile stop working.
        </RemovalDialog>
      )}
    </>
  );
}
