import { Group, NativeSelect, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Dialog } from '../../../ui/dialog';
import { faultsOf, required } from '../../../ui/faults';
import { Fold } from '../../../ui/fold';
import { ProblemAlert } from '../../../ui/problem-alert';
import { focusUnreadable } from '../../../ui/value-field';
import { useScope } from '../../team/scope';
import { BOARD_API } from '../boards';
import { anyone, ViewerFields } from '../links/viewer-fields';
import { type Subscription, SUBSCRIPTION_API, weekdays } from './subscriptions';

const days = { day: [], week: weekdays, month: Array.from({ length: 31 }, (_, at) => `Day ${at + 1}`) };

interface Props {
  board: string;
  subscription?: Subscription;
  onClose: () => void;
}

export function SubscriptionForm({ board, subscription, onClose }: Props): ReactNode {
  const { path: scope, project } = useScope();
  const path = { ...scope, key: board };
  const form = useForm({
    initialValues: {
      to: subscription?.recipients.join(', ') ?? '',
      viewer: subscription ? subscription.viewer : anyone,
      on: 1,
      ...(subscription?.schedule ?? { every: 'week' as const, at: '08:00' }),
    },
    validate: { to: required('Give at least one address') },
  });
  const { every, viewer } = form.values;
  const save = useWrite(
    ({ to, on, at }: typeof form.values) => {
      const schedule =
        every === 'day' ? { every, at } : { every, at, on: Number(on) > days[every].length ? 1 : Number(on) };
      const body = { recipients: to.split(/[\s,;]+/).filter(Boolean), schedule, viewer };
      return subscription
        ? unwrap(api.PUT(SUBSCRIPTION_API, { params: { path: { ...path, id: subscription.id } }, body }))
        : unwrap(api.POST(`${BOARD_API}/subscriptions`, { params: { path }, body }));
    },
    { onSuccess: onClose },
  );
  const submit = form.onSubmit((values) => {
    if (!focusUnreadable(document.querySelector('[role=dialog]'))) save.mutate(values);
  });
  return (
    <Dialog
      title={subscription ? 'Edit subscription' : 'New subscription'}
      action="Save subscription"
      size="lg"
      pending={save.isPending}
      isEdited={form.isDirty()}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput
        label="Recipients"
        placeholder="pat@example.com, sam@example.com"
        data-autofocus
        {...form.getInputProps('to')}
      />
      <Group gap="xs">
        <NativeSelect label="Every" data={Object.keys(days)} {...form.getInputProps('every')} />
        {every !== 'day' && (
          <NativeSelect
            label="On"
            data={days[every].map((label, at) => ({ label, value: String(at + 1) }))}
            {...form.getInputProps('on')}
          />
        )}
        <TextInput type="time" label={`At (${project.timeZone})`} {...form.getInputProps('at')} />
      </Group>
      <Fold title="What they may see">
        <Stack>
          <ViewerFields
            value={viewer}
            faults={save.error ? faultsOf(save.error) : {}}
            onChange={(next) => {
              save.reset();
              form.setFieldValue('viewer', next);
            }}
          />
        </Stack>
      </Fold>
      <ProblemAlert error={save.error} />
    </Dialog>
  );
}
