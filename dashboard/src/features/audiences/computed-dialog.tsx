import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, type Schemas, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { Dialog } from '../../ui/dialog';
import { faultsOf, required } from '../../ui/faults';
import { ProblemAlert } from '../../ui/problem-alert';
import { UnitField } from '../rules/unit-field';
import { useScope } from '../team/scope';
import { QueryFields } from './query-fields';

export type Computed = Schemas['ComputedAttribute'];

export const COMPUTED_API = `${ENVIRONMENT}/computed/{key}` as const;

const example =
  'from events\n| during last 30 days\n| where event == "Order Completed"\n| by userId measure count()';

/** Without an attribute it creates one. */
export function ComputedDialog({
  computed,
  onClose,
}: {
  computed?: Computed;
  onClose: () => void;
}): ReactNode {
  const { path } = useScope();
  const form = useForm({
    initialValues: {
      key: computed?.key ?? '',
      description: computed?.description ?? '',
      unit: computed?.unit ?? 'userId',
      query: computed?.query ?? example,
      everyMinutes: String(computed?.everyMinutes ?? 15),
    },
    validate: { key: required('Give it a key'), query: required('Write a query') },
  });
  function send(): Promise<unknown> {
    const { key, description, everyMinutes, ...rest } = form.getValues();
    const body = { ...rest, description: description.trim() || null, everyMinutes: Number(everyMinutes) };
    return computed
      ? unwrap(api.PUT(COMPUTED_API, { params: { path: { ...path, key } }, body }))
      : unwrap(api.POST(`${ENVIRONMENT}/computed`, { params: { path }, body: { key, ...body } }));
  }
  const save = useWrite(send, { onSuccess: onClose, onError: (error) => form.setErrors(faultsOf(error)) });
  return (
    <Dialog
      title={computed ? `Edit ${computed.key}` : 'New computed attribute'}
      action="Save attribute"
      size="lg"
      isEdited={form.isDirty()}
      pending={save.isPending}
      onSubmit={form.onSubmit(() => save.mutate())}
      onClose={onClose}
    >
      {!computed && (
        <TextInput
          label="Key"
          description="Rules read it as in profile.orders_30d."
          placeholder="orders_30d"
          data-autofocus
          {...form.getInputProps('key')}
        />
      )}
      <TextInput label="Description" {...form.getInputProps('description')} />
      <QueryFields
        form={form}
        description={`It gives the column ${form.values.unit} and the value, from events that came with a server key.`}
      />
      <UnitField {...form.getInputProps('unit')} />
      <ProblemAlert error={save.error} beside={Object.keys(form.values)} />
    </Dialog>
  );
}
