import { Button, Code, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useQueryClient } from '@tanstack/react-query';
import { useBlocker, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api, ENVIRONMENT, unwrap } from '../../api/client';
import { useWrite } from '../../api/use-write';
import { faultsOf, required } from '../../ui/faults';
import { Notice } from '../../ui/notice';
import { ProblemAlert } from '../../ui/problem-alert';
import { QueryFields } from '../audiences/query-fields';
import { ConditionField } from '../rules/condition-field';
import { UnitField } from '../rules/unit-field';
import { changedFields } from '../team/changed-fields';
import { useScope } from '../team/scope';
import { type Segment, SEGMENT_API, SEGMENT_PAGE } from './segments';

type Values = Record<'key' | 'description' | 'unit' | 'rule' | 'query' | 'everyMinutes' | 'kind', string>;

function valuesOf(segment?: Partial<Segment>): Values {
  const { key = '', description, unit = 'userId', rule, query, everyMinutes, uploaded } = segment ?? {};
  return {
    key,
    description: description ?? '',
    unit,
    rule: rule ?? '',
    query: query ?? 'from events\n| during last 30 days\n| by userId',
    everyMinutes: String(everyMinutes ?? ''),
    kind: uploaded ? 'list' : query === undefined ? 'rule' : 'query',
  };
}

/** Without a segment it creates one, which may start from a query. */
export function SegmentForm({ latest, query }: { latest?: Segment; query?: string }): ReactNode {
  const { path } = useScope();
  const client = useQueryClient();
  const navigate = useNavigate();
  const [base, setBase] = useState(latest);
  const form = useForm<Values>({
    initialValues: valuesOf(base ?? { query }),
    validate: {
      key: required('Give it a key'),
      rule: (rule, { kind }) => (kind === 'rule' ? required('Write a condition')(rule) : null),
    },
  });
  useBlocker({
    shouldBlockFn: () => form.isDirty() && !confirm('Leave without saving your changes?'),
    enableBeforeUnload: () => form.isDirty(),
  });

  /** Only what was changed here goes on top of `onto`. */
  function send(onto: Segment | undefined): Promise<Segment> {
    const own = Object.entries(form.getValues()).filter(([field]) => form.isDirty(field));
    const values = { ...valuesOf(onto ?? { query }), ...Object.fromEntries(own) };
    const { key, kind, rule, unit, description, everyMinutes } = values;
    const body = {
      unit,
      description: description.trim() || null,
      uploaded: kind === 'list',
      rule: kind === 'rule' ? rule : null,
      ...(kind === 'query' && { query: values.query, everyMinutes: Number(everyMinutes) || undefined }),
    };
    return onto
      ? unwrap(
          api.PUT(SEGMENT_API, {
            params: { path: { ...path, key } },
            body: { ...body, version: onto.version },
          }),
        )
      : unwrap(api.POST(`${ENVIRONMENT}/segments`, { params: { path }, body: { ...body, key } }));
  }
  const save = useWrite(send, {
    onSuccess: (saved) => {
      setBase(saved);
      form.setInitialValues(valuesOf(saved));
      form.reset();
      return (
        latest ?? navigate({ to: SEGMENT_PAGE, params: { ...path, key: saved.key }, ignoreBlocker: true })
      );
    },
    onError: (error) => {
      form.setErrors(faultsOf(error));
      return client.refetchQueries({ queryKey: ['segment'] });
    },
  });

  const { kind, rule, unit } = form.values;
  return (
    <form noValidate onSubmit={form.onSubmit(() => save.mutate(base))}>
      <Stack>
        {!latest && (
          <TextInput
            label="Key"
            description="What rules call it. It cannot change later."
            placeholder="beta-testers"
            {...form.getInputProps('key')}
          />
        )}
        <TextInput label="Description" {...form.getInputProps('description')} />
        {!latest && !query && (
          <Radio.Group label="Members" {...form.getInputProps('kind')}>
            <Group mt={6}>
              <Radio value="rule" label="Whoever meets a condition" />
              <Radio value="query" label="The ids that a query gives" />
              <Radio value="list" label="A list of ids, uploaded next" />
            </Group>
          </Radio.Group>
        )}
        {kind === 'rule' && (
          <ConditionField
            label="Condition"
            description="In the language of rules. Type to see the attributes and functions."
            hint={'country == "DE" and profile.plan == "pro"'}
            unit={unit}
            value={rule}
            error={form.errors.rule}
            onChange={(text) => form.setFieldValue('rule', text)}
          />
        )}
        {kind === 'query' && (
          <QueryFields form={form} allowsOnce description={`Its column ${unit} holds the members.`} />
        )}
        <UnitField
          description={
            kind === 'rule' ? 'The id whose profile is read.' : 'The id that is looked up in the list.'
          }
          {...form.getInputProps('unit')}
        />
        {save.error?.problem?.code === 'stale-version' ? (
          <Notice title="Someone changed this segment in the meantime">
            {changedFields(valuesOf(base), valuesOf(latest)).map(({ field, to }) => (
              <Text key={field} size="sm" lineClamp={3}>
                {field} is now <Code>{JSON.parse(to)}</Code>
              </Text>
            ))}
            <Button size="xs" variant="default" onClick={() => save.mutate(latest)}>
              Make my change on top of theirs
            </Button>
          </Notice>
        ) : (
          <ProblemAlert error={save.error} beside={['key', 'description', 'rule', 'query', 'unit']} />
        )}
        <Group justify="flex-end">
          <Text size="sm" c="dimmed" role="status">
            {save.isSuccess && !form.isDirty() && 'Saved.'}
          </Text>
          <Button type="submit" loading={save.isPending}>
            {latest ? 'Save and make it live' : 'Create segment'}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
