import { Checkbox, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, type Reply, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Dialog } from '../../../ui/dialog';
import { faultsOf, required } from '../../../ui/faults';
import { ProblemAlert } from '../../../ui/problem-alert';
import { focusUnreadable } from '../../../ui/value-field';
import { useScope } from '../../team/scope';
import { anyone, ViewerFields } from './viewer-fields';

export type Link = Reply<'LinksController_update'> & { token?: string | null };

interface Props {
  target: Link['target'];
  link?: Link;
  onClose: (saved?: Link) => void;
}

export function LinkForm({ target, link, onClose }: Props): ReactNode {
  const { path, project } = useScope();
  const zone = project.timeZone;
  const form = useForm({
    initialValues: {
      name: link?.name ?? '',
      viewer: link ? link.viewer : anyone,
      signed: link?.signed ?? false,
      lastDay: link?.expiresAt ? DateTime.fromISO(link.expiresAt, { zone }).toFormat('yyyy-MM-dd') : '',
    },
    validate: { name: required('Give a name') },
  });
  const save = useWrite(
    ({ signed, lastDay, ...terms }: typeof form.values): Promise<Link> => {
      const expiresAt = lastDay ? DateTime.fromISO(lastDay, { zone }).endOf('day').toISO() : null;
      const body = { ...terms, ...(form.isDirty('lastDay') && { expiresAt }) };
      return link
        ? unwrap(api.PATCH(`${ENVIRONMENT}/links/{id}`, { params: { path: { ...path, id: link.id } }, body }))
        : unwrap(api.POST(`${ENVIRONMENT}/links`, { params: { path }, body: { ...body, target, signed } }));
    },
    { onSuccess: onClose },
  );
  const submit = form.onSubmit((values) => {
    if (!focusUnreadable(document.querySelector('[role=dialog]'))) save.mutate(values);
  });
  return (
    <Dialog
      title={link ? `Edit ${link.name}` : 'New link'}
      action={link ? 'Save link' : 'Create link'}
      size="lg"
      pending={save.isPending}
      isEdited={form.isDirty()}
      onSubmit={submit}
      onClose={() => onClose()}
    >
      <TextInput
        label="Name"
        description="Whom it is for. Only the team sees this."
        maxLength={200}
        data-autofocus
        {...form.getInputProps('name')}
      />
      {target.kind === 'experiment' ? (
        <Text size="sm">
          An experiment’s results cover all its units, so this link can have no row filter.
        </Text>
      ) : (
        <ViewerFields
          value={form.values.viewer}
          faults={save.error ? faultsOf(save.error) : {}}
          onChange={(viewer) => {
            save.reset();
            form.setFieldValue('viewer', viewer);
          }}
        />
      )}
      <Checkbox
        label="Opens only when signed"
        description="Your backend signs a short-lived token for each of its own viewers."
        disabled={Boolean(link)}
        {...form.getInputProps('signed', { type: 'checkbox' })}
      />
      <TextInput
        type="date"
        label="Last day"
        description="Leave it empty for a link that works until it is revoked."
        {...form.getInputProps('lastDay')}
      />
      <ProblemAlert error={save.error} />
    </Dialog>
  );
}
