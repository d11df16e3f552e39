import { Input, NativeSelect, Skeleton, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { upperFirst } from '@mantine/hooks';
import { lazy, type ReactNode, Suspense } from 'react';
import { useWrite } from '../../../api/use-write';
import { Dialog } from '../../../ui/dialog';
import { faultsOf, required } from '../../../ui/faults';
import { ProblemAlert } from '../../../ui/problem-alert';
import { chartKinds } from '../../explore/result/charts';
import { useScope } from '../../team/scope';
import { type Board, saveBoard, type Tile, newTile } from '../boards';

const PipelineField = lazy(() => import('../../explore/editor/pipeline-field'));

export function TileDialog({
  board,
  tile,
  onClose,
}: {
  board: Board;
  tile?: Tile;
  onClose: () => void;
}): ReactNode {
  const { path } = useScope();
  const at = tile ? board.tiles.findIndex(({ key }) => key === tile.key) : board.tiles.length;
  const form = useForm({
    initialValues: {
      title: tile?.title ?? '',
      pipeline: tile?.pipeline ?? 'from events\n| during last 30 days\n| by day(time) measure count()',
      kind: tile?.chart.kind ?? 'line',
    },
    validate: { title: required('Give a title'), pipeline: required('Give a pipeline') },
  });
  const save = useWrite(
    ({ kind, ...fields }: typeof form.values) => {
      const edited = { ...fields, chart: { ...tile?.chart, kind } };
      return saveBoard(path, {
        ...board,
        tiles: board.tiles.toSpliced(at, 1, tile ? { ...tile, ...edited } : newTile(board, edited)),
      });
    },
    {
      onSuccess: onClose,
      onError: (error) => form.setErrors({ pipeline: faultsOf(error)[`tiles.${at}.pipeline`] }),
    },
  );
  return (
    <Dialog
      title={tile ? `Edit ${tile.title}` : 'New tile'}
      action="Save tile"
      size="lg"
      pending={save.isPending}
      isEdited={form.isDirty()}
      onSubmit={form.onSubmit((values) => save.mutate(values))}
      onClose={onClose}
    >
      <TextInput label="Title" maxLength={200} data-autofocus {...form.getInputProps('title')} />
      <Input.Wrapper label="Pipeline" labelElement="div" error={form.errors.pipeline}>
        <Suspense fallback={<Skeleton height={96} />}>
          <PipelineField
            label="Pipeline"
            value={form.values.pipeline}
            onChange={(pipeline) => form.setFieldValue('pipeline', pipeline)}
          />
        </Suspense>
      </Input.Wrapper>
      <NativeSelect
        label="Chart"
        data={chartKinds.map((value) => ({ value, label: upperFirst(value) }))}
        {...form.getInputProps('kind')}
      />
      <ProblemAlert error={form.errors.pipeline ? null : save.error} />
    </Dialog>
  );
}
