import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { api, PROJECT, unwrap } from '../../../api/client';
import { useWrite } from '../../../api/use-write';
import { faultsOf, required } from '../../../ui/faults';
import { listOf } from '../../../ui/figures';
import { ButtonLink } from '../../../ui/links';
import { Section } from '../../../ui/page';
import { ProblemAlert } from '../../../ui/problem-alert';
import { useScope } from '../scope';
import { TimeZoneSelect } from '../time-zone-select';
import { OneFieldForm } from './one-field-form';

export function ProjectTab(): ReactNode {
  const { project, path } = useScope();
  const form = useForm({
    initialValues: { name: project.name, timeZone: project.timeZone },
    validate: { name: required('Give it a name') },
  });
  const save = useWrite(() => unwrap(api.PATCH(PROJECT, { params: { path }, body: form.getValues() })), {
    onSuccess: () => form.resetDirty(),
    onError: (error) => form.setErrors(faultsOf(error)),
  });
  const addEnvironment = useWrite((key: string) =>
    unwrap(api.POST(`${PROJECT}/environments`, { params: { path }, body: { key } })),
  );
  return (
    <>
      <Section
        title="Project"
        lead={`Commands know it as ${project.key}.`}
        actions={
          <ButtonLink to="/new-project" variant="default">
            New project
          </ButtonLink>
        }
      >
        <form noValidate onSubmit={form.onSubmit(() => save.mutate())}>
          <Stack maw="24rem">
            <TextInput label="Name" {...form.getInputProps('name')} />
            <TimeZoneSelect {...form.getInputProps('timeZone')} />
            <ProblemAlert error={save.error} beside={Object.keys(form.values)} />
            <Group>
              <Button type="submit" loading={save.isPending}>
                Save
              </Button>
              <Text size="sm" c="dimmed" role="status">
                {save.isSuccess && !form.isDirty() && 'Saved.'}
              </Text>
            </Group>
          </Stack>
        </form>
      </Section>
      <Section
        title="Environments"
        lead={`This project has ${listOf(project.environments)}. Each environment has its own experiments, keys and events, so test traffic never reaches real results.`}
      >
        <OneFieldForm
          label="New environment"
          placeholder="staging"
          action="Add environment"
          write={addEnvironment}
        />
      </Section>
    </>
  );
}
