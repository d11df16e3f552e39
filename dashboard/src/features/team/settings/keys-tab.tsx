import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { Section } from '../../../ui/page';
import { ProblemAlert } from '../../../ui/problem-alert';
import { createKey } from '../keys';
import { useScope } from '../scope';
import { Credentials } from './credentials';

const kinds = { server: 'Server', client: 'Client' };

export function KeysTab(): ReactNode {
  const { path } = useScope();
  const keys = useQuery({
    queryKey: ['keys', path],
    queryFn: () => unwrap(api.GET(`${ENVIRONMENT}/keys`, { params: { path } })),
  });
  const form = useForm<{ name: string; kind: keyof typeof kinds }>({
    initialValues: { name: '', kind: 'server' },
  });
  const create = useWrite(
    ({ name, kind }: typeof form.values) => createKey(path, { kind, name: name.trim() || undefined }),
    {
      onSuccess: form.reset,
    },
  );
  return (
    <Section
      title={`Keys for ${path.environment}`}
      lead="Your product asks for variants and sends events with a key. Keep a server key secret. A client key may ship in an app, and answers only for public experiments."
    >
      <form onSubmit={form.onSubmit((values) => create.mutate(values))}>
        <Group align="flex-end" gap="xs">
          <TextInput
            label="Name"
            placeholder="Web backend"
            maxLength={200}
            flex="0 1 16rem"
            {...form.getInputProps('name')}
          />
          <NativeSelect
            label="Kind"
            data={Object.entries(kinds).map(([value, label]) => ({ value, label }))}
            {...form.getInputProps('kind')}
          />
          <Button type="submit" loading={create.isPending}>
            Create key
          </Button>
        </Group>
      </form>
      <ProblemAlert error={create.error} />
      <Credentials
        noun="key"
        query={keys}
        fresh={create.data && { id: create.data.id, secret: create.data.key }}
        columns={[{ title: 'Kind', cell: ({ kind }) => kinds[kind] }]}
        revoke={(id) => unwrap(api.DELETE(`${ENVIRONMENT}/keys/{id}`, { params: { path: { ...path, id } } }))}
      />
    </Section>
  );
}
