import { Autocomplete, Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, PROJECT, type Reply, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { Dialog } from '../../ui/dialog';
import { faultsOf } from '../../ui/faults';
import { ProblemAlert } from '../../ui/problem-alert';
import { useScope } from '../team/scope';

export type Attribute = Reply<'AttributesController_list'>[number];

export const attributeTypes = {
  text: 'Text',
  number: 'Number',
  boolean: 'True or false',
  list: 'List',
  object: 'Object',
};

export function AttributeDialog({
  attribute,
  onClose,
}: {
  attribute?: Partial<Attribute>;
  onClose: () => void;
}): ReactNode {
  const path = { project: useScope().path.project };
  const { key = '', type = 'text', sensitive = false, description, inEvents = '' } = attribute ?? {};
  const form = useForm({ initialValues: { key, type, sensitive, inEvents, description: description ?? '' } });
  const save = useWrite(
    () =>
      unwrap(
        api.PUT(`${PROJECT}/attributes`, {
          params: { path },
          body: {
            ...form.values,
            description: form.values.description.trim() || null,
            inEvents: form.values.inEvents.trim() || undefined,
          },
        }),
      ),
    { onSuccess: onClose, onError: (error) => form.setErrors(faultsOf(error)) },
  );
  return (
    <Dialog
      title="Declare an attribute"
      action="Save attribute"
      pending={save.isPending}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <TextInput
        label="Attribute"
        description="As a rule writes it."
        placeholder="profile.credit_score"
        disabled={key !== ''}
        data-autofocus
        {...form.getInputProps('key')}
      />
      <NativeSelect
        label="Type"
        data={Object.entries(attributeTypes).map(([value, label]) => ({ value, label }))}
        {...form.getInputProps('type')}
      />
      <TextInput label="Description" {...form.getInputProps('description')} />
      <Autocomplete
        label="Its place in events"
        description="For the id of a unit, such as accountId. Left empty, it is a property or trait of the same name."
        data={['groupId']}
        placeholder="properties.account_id"
        {...form.getInputProps('inEvents')}
      />
      <Checkbox
        label="Sensitive"
        description="It is masked in the decision log and left off exposures, so backtests and breakdowns cannot use it. Samples that hold it now are deleted."
        {...form.getInputProps('sensitive', { type: 'checkbox' })}
      />
      <ProblemAlert error={save.error} beside={['key', 'type', 'description', 'inEvents']} />
    </Dialog>
  );
}
