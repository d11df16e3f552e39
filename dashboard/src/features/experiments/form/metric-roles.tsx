import { Checkbox, Group, Input, NativeSelect, NumberInput, Stack, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeMetric } from '../../metrics/description';
import type { Metric } from '../../metrics/metrics';
import type { ExperimentForm, Values } from './values';

const roles = [
  { value: 'goals', label: 'Goal' },
  { value: 'guardrails', label: 'Guardrail' },
  { value: 'exploratory', label: 'Exploratory' },
] as const;

type Role = (typeof roles)[number]['value'];

const MOST_WITHOUT_SEARCH = 10;

function roleOf({ goals, guardrails, exploratory }: Values, key: string): Role | undefined {
  if (goals.includes(key)) return 'goals';
  if (exploratory.includes(key)) return 'exploratory';
  return guardrails.some(({ metric }) => metric === key) ? 'guardrails' : undefined;
}

function MetricRole({ form, metric }: { form: ExperimentForm; metric: Metric }): ReactNode {
  const { key, name = key } = metric;
  const { goals, guardrails, exploratory } = form.values;
  const role = roleOf(form.values, key);
  const assign = (next?: string): void => {
    form.setValues({
      goals: goals.filter((other) => other !== key),
      guardrails: guardrails.filter((other) => other.metric !== key),
      exploratory: exploratory.filter((other) => other !== key),
    });
    if (next) form.insertListItem(next, next === 'guardrails' ? { metric: key, margin: '' } : key);
    form.clearFieldError('goals');
  };
  return (
    <Group gap="xs" align="flex-start" justify="flex-end">
      <Checkbox
        flex="1 1 18rem"
        label={name}
        description={describeMetric(metric)}
        checked={role !== undefined}
        onChange={({ target }) => assign(target.checked ? 'goals' : undefined)}
      />
      {role === 'guardrails' && (
        <NumberInput
          aria-label={`Margin of ${name}`}
          placeholder="No margin"
          size="xs"
          w="7.5rem"
          prefix="Margin: "
          suffix="%"
          hideControls
          allowNegative={false}
          {...form.getInputProps(`guardrails.${guardrails.findIndex((each) => each.metric === key)}.margin`)}
        />
      )}
      {role && (
        <NativeSelect
          aria-label={`Role of ${name}`}
          size="xs"
          data={roles}
          value={role}
          onChange={({ target }) => assign(target.value)}
        />
      )}
    </Group>
  );
}

export function MetricRoles({ form, metrics }: { form: ExperimentForm; metrics: Metric[] }): ReactNode {
  const [search, setSearch] = useState('');
  const found = metrics.filter(
    ({ key, name }) =>
      roleOf(form.values, key) ?? `${key} ${name ?? ''}`.toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <Input.Wrapper
      role="group"
      aria-label="Metrics"
      label="Metrics"
      labelElement="div"
      description={
        metrics.length === 0
          ? 'This project has no metrics yet. Define the first one here.'
          : 'A goal is what should get better. A guardrail must not get worse. An exploratory metric is shown, and decides nothing.'
      }
      error={form.errors.goals}
    >
      <Stack gap="sm" mt="sm" className="wraps">
        {metrics.length > MOST_WITHOUT_SEARCH && (
          <TextInput
            type="search"
            aria-label="Search metrics"
            placeholder="Search"
            size="xs"
            maw="16rem"
            leftSection={<Search size={14} />}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
        )}
        {found.map((metric) => (
          <MetricRole key={metric.key} form={form} metric={metric} />
        ))}
        {form.values.guardrails.length > 0 && (
          <Input.Description>
            A margin is the harm that you would accept, in percent of the control. With one, a variant wins
            only once greater harm is ruled out, which takes more units. Without one, only clear harm holds it
            back.
          </Input.Description>
        )}
      </Stack>
    </Input.Wrapper>
  );
}
