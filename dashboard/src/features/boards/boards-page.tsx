import { EmptyState, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useNavigate } from '@tanstack/react-router';
import { LayoutDashboard, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWrite } from '../../api/use-write';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { DialogButton } from '../../ui/dialog-button';
import { required } from '../../ui/faults';
import { countOf } from '../../ui/figures';
import { TextLink } from '../../ui/links';
import { Loaded } from '../../ui/loaded';
import { Page, Panel } from '../../ui/page';
import { ProblemAlert } from '../../ui/problem-alert';
import { useScope } from '../team/scope';
import { type Board, BOARD_PAGE, createBoard, useBoards } from './boards';

function NewBoardDialog({ boards, onClose }: { boards: Board[]; onClose: () => void }): ReactNode {
  const { path } = useScope();
  const navigate = useNavigate();
  const form = useForm({ initialValues: { name: '' }, validate: { name: required('Give a name') } });
  const create = useWrite((name: string) => createBoard(path, boards, name), {
    onSuccess: ({ key }) => navigate({ to: BOARD_PAGE, params: { ...path, key } }),
  });
  return (
    <Dialog
      title="New board"
      action="Create board"
      pending={create.isPending}
      onSubmit={form.onSubmit(({ name }) => create.mutate(name))}
      onClose={onClose}
    >
      <TextInput label="Name" maxLength={200} data-autofocus {...form.getInputProps('name')} />
      <ProblemAlert error={create.error} />
    </Dialog>
  );
}

export function BoardsPage(): ReactNode {
  const { path } = useScope();
  const boards = useBoards();
  const name = ({ key, name, description }: Board): ReactNode => (
    <>
      <TextLink to={BOARD_PAGE} params={{ ...path, key }} fw={600}>
        {name}
      </TextLink>
      <Text size="xs" c="dimmed" lineClamp={2}>
        {description}
      </Text>
    </>
  );
  return (
    <Page
      title="Boards"
      lead={boards.data && `This environment has ${countOf(boards.data.length, 'board')}.`}
      actions={
        <DialogButton label="New board" variant="filled" leftSection={<Plus size={16} />}>
          {(close) => <NewBoardDialog boards={boards.data ?? []} onClose={close} />}
        </DialogButton>
      }
    >
      <Loaded query={boards}>
        {(rows) => (
          <Panel>
            {rows.length > 0 ? (
              <DataTable
                label="Boards"
                rows={rows}
                rowKey={({ key }) => key}
                columns={[
                  { title: 'Board', cell: name },
                  { title: 'Tiles', width: 80, cell: ({ tiles }) => tiles.length },
                ]}
              />
            ) : (
              <EmptyState
                py="xl"
                icon={<LayoutDashboard />}
                title="No boards yet"
                description="A board keeps charts side by side under shared filters. You can link to it, embed it or have it e-mailed."
              />
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
