import { NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWrite } from '../../api/use-write';
import { Dialog } from '../../ui/dialog';
import { DialogButton } from '../../ui/dialog-button';
import { required } from '../../ui/faults';
import { ProblemAlert } from '../../ui/problem-alert';
import { useScope } from '../team/scope';
import { BOARD_PAGE, createBoard, newTile, saveBoard, type Tile, useBoards } from './boards';

type Props = Pick<Tile, 'pipeline' | 'chart'>;

function AddDialog({ onClose, ...content }: Props & { onClose: () => void }): ReactNode {
  const { path } = useScope();
  const navigate = useNavigate();
  const { data: boards = [], error } = useBoards();
  const form = useForm<{ title: string; key?: string; name: string }>({
    initialValues: { title: '', name: 'Overview' },
    validate: { title: required('Give a title') },
  });
  const board = boards.find(({ key }) => key === (form.values.key ?? key));
  const add = useWrite(
    ({ title, name }: typeof form.values) => {
      const tiles = [...(board?.tiles ?? []), newTile(board ?? { tiles: [] }, { title, ...content })];
      return board ? saveBoard(path, { ...board, tiles }) : createBoard(path, boards, name, tiles);
    },
    { onSuccess: ({ key }) => navigate({ to: BOARD_PAGE, params: { ...path, key } }) },
  );
  return (
    <Dialog
      title="Add to a board"
      action="Add tile"
      pending={add.isPending}
      onSubmit={form.onSubmit((values) => add.mutate(values))}
      onClose={onClose}
    >
      <TextInput label="Title" maxLength={200} data-autofocus {...form.getInputProps('title')} />
      <NativeSelect
        label="Board"
        data={[
          ...boards.map(({ key, name }) => ({ value: key, label: name })),
          { value: '', label: 'A new board' },
        ]}
        {...form.getInputProps('key')}
        value={board?.key ?? ''}
      />
      {!board && <TextInput label="Name of the board" maxLength={200} {...form.getInputProps('name')} />}
      <ProblemAlert error={add.error ?? error} />
    </Dialog>
  );
}

export function AddToBoard(content: Props): ReactNode {
  return (
    <DialogButton label="Add to board" size="xs">
      {(close) => <AddDialog {...content} onClose={close} />}
    </DialogButton>
  );
}
