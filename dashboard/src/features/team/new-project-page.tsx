import { Button, Group, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { faultsOf, required } from '../../ui/faults';
import { nameAndKey } from '../../ui/key-from-name';
import { ButtonLink } from '../../ui/links';
import { ProblemAlert } from '../../ui/problem-alert';
import { Entrance } from './entrance';
import { projectsQuery } from './projects';
import { entryOf, SCOPE } from './scope';
import { TimeZoneSelect } from './time-zone-select';

export function NewProjectPage(): ReactNode {
  const navigate = useNavigate();
  const projects = useQuery(projectsQuery);
  const form = useForm({
    initialValues: { name: '', key: '', timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone },
    validate: { name: required('Give it a name') },
  });
  const create = useWrite(() => unwrap(api.POST('/api/v1/projects', { body: form.getValues() })), {
    onSuccess: async (project) => {
      await projects.refetch();
      await navigate({ to: `${SCOPE}/experiments`, params: entryOf(project) });
    },
    onError: (error) => form.setErrors(faultsOf(error)),
  });
  return (
    <Entrance
      title="New project"
      lead="A project is one product, with its own metrics, experiments and keys."
    >
      <form noValidate onSubmit={form.onSubmit(() => create.mutate())}>
        <Stack>
          <TextInput label="Name" autoFocus {...form.getInputProps('name')} onChange={nameAndKey(form)} />
          <TextInput
            label="Key"
            description="Names it in links and commands. It cannot change."
            {...form.getInputProps('key')}
          />
          <TimeZoneSelect {...form.getInputProps('timeZone')} />
          <ProblemAlert error={create.error} beside={Object.keys(form.values)} />
          <Group justify="flex-end" gap="xs">
            {Boolean(projects.data?.length) && (
              <ButtonLink to="/" variant="default">
                Cancel
              </ButtonLink>
            )}
            <Button type="submit" loading={create.isPending}>
              Create project
            </Button>
          </Group>
        </Stack>
      </form>
    </Entrance>
  );
}
