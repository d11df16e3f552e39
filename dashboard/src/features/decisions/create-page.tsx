import { Box, Button, Group, NumberInput, Radio, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { faultsOf, required } from '../../ui/faults';
import { FileField } from '../../ui/file-field';
import { nameAndKey } from '../../ui/key-from-name';
import { Page, Section } from '../../ui/page';
import { ProblemAlert } from '../../ui/problem-alert';
import { type ScopePath, useScope } from '../team/scope';
import { type Content, DECISION_PAGE } from './decisions';
import { readRuleFile, RULE_FILE_TYPES } from './rule-files';
import { flagRules, starterRules, starters, starterTable } from './starters';

interface Values {
  name: string;
  key: string;
  starter: keyof typeof starters;
  percent: number | string;
  file: File | null;
}

async function contentOf(path: ScopePath, { starter, percent, file }: Values): Promise<Partial<Content>> {
  switch (starter) {
    case 'flag':
      return { rules: flagRules(Number(percent)), offValue: false };
    case 'rules':
      return { rules: starterRules };
    case 'table':
      return { table: starterTable };
    case 'file':
      return readRuleFile(path, file!);
  }
}

export function CreateDecisionPage(): ReactNode {
  const { path } = useScope();
  const navigate = useNavigate();
  const form = useForm<Values>({
    initialValues: { name: '', key: '', starter: 'flag', percent: 0, file: null },
    validate: {
      key: required('Give it a key'),
      file: (file, { starter }) => (starter === 'file' && !file ? 'Choose a file' : null),
    },
  });
  const create = useWrite(
    async (values: Values) => {
      const body = { key: values.key, name: values.name.trim() || null, ...(await contentOf(path, values)) };
      return unwrap(api.POST(`${ENVIRONMENT}/decisions`, { params: { path }, body }));
    },
    {
      onSuccess: ({ key }) => navigate({ to: `${DECISION_PAGE}/setup`, params: { ...path, key } }),
      onError: (error) => form.setErrors(faultsOf(error)),
    },
  );
  return (
    <Box maw="48rem" mx="auto">
      <Page title="New decision" lead="It is saved as a draft, and nobody is affected until you publish it.">
        <form noValidate onSubmit={form.onSubmit((values) => create.mutate(values))}>
          <Stack>
            <Section title="What does it decide?">
              <SimpleGrid cols={{ base: 1, xs: 2 }}>
                <TextInput
                  label="Name"
                  description="What your team calls it."
                  placeholder="Loan offer"
                  {...form.getInputProps('name')}
                  onChange={nameAndKey(form)}
                />
                <TextInput
                  label="Key"
                  description="What your code calls it. It cannot change later."
                  {...form.getInputProps('key')}
                />
              </SimpleGrid>
            </Section>
            <Section title="What does it start from?" lead="You can edit all of it afterwards.">
              <Radio.Group aria-label="Start from" {...form.getInputProps('starter')}>
                <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
                  {Object.entries(starters).map(([value, { label, description }]) => (
                    <Radio.Card key={value} value={value} p="sm" display="flex">
                      <Group wrap="nowrap" align="flex-start" gap="sm">
                        <Radio.Indicator />
                        <div>
                          <Text size="sm" fw={600}>
                            {label}
                          </Text>
                          <Text size="sm" c="dimmed">
                            {description}
                          </Text>
                        </div>
                      </Group>
                    </Radio.Card>
                  ))}
                </SimpleGrid>
              </Radio.Group>
              {form.values.starter === 'flag' && (
                <NumberInput
                  label="Share that gets true"
                  description="Raising it later keeps those who were in."
                  suffix="%"
                  min={0}
                  max={100}
                  decimalScale={2}
                  styles={{ wrapper: { maxWidth: '8rem' } }}
                  {...form.getInputProps('percent')}
                />
              )}
              {form.values.starter === 'file' && (
                <FileField
                  description="Head a table's columns as in: when country, when score, then offer."
                  placeholder="Choose a .csv, .json or .rules file"
                  accept={RULE_FILE_TYPES}
                  {...form.getInputProps('file')}
                />
              )}
            </Section>
            <ProblemAlert error={create.error} beside={['key', 'name']} />
            <Group justify="flex-end">
              <Button type="submit" loading={create.isPending}>
                Save and set up
              </Button>
            </Group>
          </Stack>
        </form>
      </Page>
    </Box>
  );
}
