import { Checkbox, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useWrite } from '../../../api/use-write';
import { Dialog } from '../../../ui/dialog';
import { faultsOf, required } from '../../../ui/faults';
import { ProblemAlert } from '../../../ui/problem-alert';
import { useScope } from '../../team/scope';
import { type Board, saveBoard, freeKey } from '../boards';
import { DatasetSelect, FieldInput, FieldRows } from '../field-inputs';

export function SettingsDialog({ board, onClose }: { board: Board; onClose: () => void }): ReactNode {
  const { path } = useScope();
  const { name, description = '', rangeFilter, filters } = board;
  const form = useForm({
    initialValues: { name, description, rangeFilter, filters },
    validate: {
      name: required('Give a name'),
      filters: { label: required('Give a label'), field: required('Give a field') },
    },
  });
  const save = useWrite(
    (values: typeof form.values) => {
      const keyed: Board['filters'] = [];
      for (const filter of values.filters)
        keyed.push({ ...filter, key: filter.key || freeKey(filter.label, [...filters, ...keyed], 'filter') });
      return saveBoard(path, {
        ...board,
        ...values,
        description: values.description || undefined,
        filters: keyed,
      });
    },
    { onSuccess: onClose, onError: (error) => form.setErrors(faultsOf(error)) },
  );
  return (
    <Dialog
      title="Name and filters"
      action="Save board"
      size="lg"
      pending={save.isPending}
      isEdited={form.isDirty()}
      onSubmit={form.onSubmit((values) => save.mutate(values))}
      onClose={onClose}
    >
      <TextInput label="Name" maxLength={200} {...form.getInputProps('name')} />
      <Textarea label="Description" autosize {...form.getInputProps('description')} />
      <Checkbox
        label="Readers may choose the period"
        description="Through a link too, which then reaches back as far as the data."
        {...form.getInputProps('rangeFilter', { type: 'checkbox' })}
      />
      <FieldRows
        label="Filters"
        description="Each narrows the tiles on its dataset, and on those that are made from it or join it."
        noun="filter"
        onAdd={() => form.insertListItem('filters', { key: '', label: '', dataset: 'events', field: '' })}
        onRemove={(at) => form.removeListItem('filters', at)}
        rows={form.values.filters.map(({ dataset }, at) => (
          <>
            <TextInput
              aria-label={`Label of filter ${at + 1}`}
              placeholder="Label"
              flex="1 1 7rem"
              maxLength={200}
              {...form.getInputProps(`filters.${at}.label`)}
            />
            <DatasetSelect
              aria-label={`Dataset of filter ${at + 1}`}
              {...form.getInputProps(`filters.${at}.dataset`)}
            />
            <FieldInput
              aria-label={`Field of filter ${at + 1}`}
              dataset={dataset}
              {...form.getInputProps(`filters.${at}.field`)}
            />
          </>
        ))}
      />
      <ProblemAlert error={save.error} />
    </Dialog>
  );
}
