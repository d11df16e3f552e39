import { Switch } from '@mantine/core';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client';
import { useUrlState } from '../../shell/url-state';
import { DialogButton } from '../../ui/dialog-button';
import { Loaded } from '../../ui/loaded';
import { Page } from '../../ui/page';
import { RemovalDialog } from '../../ui/removal';
import { SCOPE, useScope } from '../team/scope';
import { type Board, BOARD_API, BOARD_PAGE, boardQuery } from './boards';
import { BoardGrid } from './edit/board-grid';
import { SettingsDialog } from './edit/settings-dialog';
import { LinksDialog } from './links/links-dialog';
import { DeliveryWarning, SubscriptionsDialog } from './subscriptions/subscriptions-dialog';
import { choiceIn, FilterBar } from './view/filter-bar';
import { teamSource } from './view/source';

function Actions({ board }: { board: Board }): ReactNode {
  const { path } = useScope();
  const { key } = board;
  const navigate = useNavigate();
  const client = useQueryClient();
  const remove = async (): Promise<void> => {
    await unwrap(api.DELETE(BOARD_API, { params: { path: { ...path, key } } }));
    await navigate({ to: `${SCOPE}/boards`, params: path });
    client.removeQueries({ queryKey: boardQuery(path, key).queryKey });
  };
  return (
    <>
      <DialogButton label="Name and filters" size="xs">
        {(close) => <SettingsDialog board={board} onClose={close} />}
      </DialogButton>
      <DialogButton label="Delete" size="xs">
        {(close) => (
          <RemovalDialog
            title={`Delete ${board.name}?`}
            action="Delete board"
            remove={remove}
            onClose={close}
          >
            Its links stop working, and its e-mails end.
          </RemovalDialog>
        )}
      </DialogButton>
      <DialogButton label="E-mail" size="xs">
        {(close) => <SubscriptionsDialog board={key} onClose={close} />}
      </DialogButton>
      <DialogButton label="Share" size="xs" variant="filled">
        {(close) => <LinksDialog subject={{ kind: 'board', board: key }} onClose={close} />}
      </DialogButton>
    </>
  );
}

export function BoardPage(): ReactNode {
  const { path, project } = useScope();
  const { key } = useParams({ from: `/session${BOARD_PAGE}` });
  const [state, setState] = useUrlState();
  const isLive = state.live === true;
  const source = teamSource({ ...path, key }, project.timeZone, isLive);
  const live = (
    <Switch
      size="xs"
      label="Live"
      title="Refresh every second"
      checked={isLive}
      onChange={() => void setState({ live: isLive ? undefined : true })}
    />
  );
  return (
    <Loaded query={useQuery(boardQuery(path, key))} height={360}>
      {(board) => {
        const shown = { board, source, choice: choiceIn(state, board) };
        return (
          <Page
            key={key}
            title={board.name}
            lead={board.description}
            badge={live}
            actions={<Actions board={board} />}
          >
            <DeliveryWarning board={key} />
            <FilterBar {...shown} onChange={({ filters, range }) => void setState({ filters, range })} />
            <BoardGrid {...shown} />
          </Page>
        );
      }}
    </Loaded>
  );
}
