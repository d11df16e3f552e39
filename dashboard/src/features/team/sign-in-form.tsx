import { Button, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { faultsOf } from '../../ui/faults';
import { ProblemAlert } from '../../ui/problem-alert';
import { reloadSession } from './session';

export function SignInForm(): ReactNode {
  const client = useQueryClient();
  const form = useForm({ initialValues: { email: '', password: '' } });
  const signIn = useWrite(() => unwrap(api.POST('/api/v1/session', { body: form.getValues() })), {
    onSuccess: () => reloadSession(client),
    onError: (error) => form.setErrors(faultsOf(error)),
  });
  return (
    <form noValidate onSubmit={form.onSubmit(() => signIn.mutate())}>
      <Stack>
        <TextInput
          label="E-mail address"
          type="email"
          autoComplete="username"
          autoFocus
          {...form.getInputProps('email')}
        />
        <PasswordInput label="Password" autoComplete="current-password" {...form.getInputProps('password')} />
        <ProblemAlert error={signIn.error} beside={Object.keys(form.values)} />
        <Button type="submit" loading={signIn.isPending}>
          Sign in
        </Button>
      </Stack>
    </form>
  );
}
