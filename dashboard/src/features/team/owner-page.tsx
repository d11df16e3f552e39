import { Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQueryClient } from '@tanstack/react-query';
import { Navigate, useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { faultsOf, required } from '../../ui/faults';
import { Loaded } from '../../ui/loaded';
import { ProblemAlert } from '../../ui/problem-alert';
import { Entrance } from './entrance';
import { reloadSession, useSession } from './session';
import { NoOwner } from './session-gate';

export function OwnerPage(): ReactNode {
  return (
    <Loaded query={useSession()} height={52}>
      {({ hasOwner }) => (hasOwner ? <Navigate to="/" replace /> : <OwnerLink />)}
    </Loaded>
  );
}

/** Kept apart from `Navigate`, which navigates on every render and so would loop beside `useLocation`. */
function OwnerLink(): ReactNode {
  const token = useLocation().hash;
  return token ? <OwnerForm token={token} /> : <NoOwner />;
}

function OwnerForm({ token }: { token: string }): ReactNode {
  const client = useQueryClient();
  const form = useForm({
    initialValues: { name: '', email: '', password: '' },
    validate: { name: required('Give your name') },
  });
  const create = useWrite(() => unwrap(api.POST('/api/v1/setup', { body: { token, ...form.getValues() } })), {
    onSuccess: () => reloadSession(client),
    onError: (error) => form.setErrors(faultsOf(error)),
  });
  return (
    <Entrance title="Welcome to Liftgate" lead="Create the owner's account. This link works once.">
      <form noValidate onSubmit={form.onSubmit(() => create.mutate())}>
        <Stack>
          <TextInput label="Your name" autoComplete="name" autoFocus {...form.getInputProps('name')} />
          <TextInput
            label="E-mail address"
            type="email"
            autoComplete="username"
            {...form.getInputProps('email')}
          />
          <PasswordInput
            label="Password"
            description="At least 10 characters."
            autoComplete="new-password"
            {...form.getInputProps('password')}
          />
          <ProblemAlert error={create.error} beside={Object.keys(form.values)} />
          <Button type="submit" loading={create.isPending}>
            Create account
          </Button>
        </Stack>
      </form>
    </Entrance>
  );
}
