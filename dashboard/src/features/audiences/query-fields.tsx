import { Input, NativeSelect } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { lazy, type ReactNode, Suspense } from 'react';

const PipelineField = lazy(() => import('../explore/editor/pipeline-field'));

const intervals = new Map([
  ['1', 'Every minute'],
  ['15', 'Every 15 minutes'],
  ['60', 'Every hour'],
  ['1440', 'Every day'],
]);

interface Props<Values> {
  form: UseFormReturnType<Values>;
  description: string;
  /** Whether it may be run only once. */
  allowsOnce?: boolean;
}

/** A pipeline, and how often it is run. */
export function QueryFields<Values extends { query: string; everyMinutes: string }>({
  form,
  description,
  allowsOnce,
}: Props<Values>): ReactNode {
  const { query, everyMinutes } = form.values;
  const choices = [
    ...(allowsOnce ? [['', 'Never: keep the first members'] as const] : []),
    ...intervals,
    ...(everyMinutes && !intervals.has(everyMinutes)
      ? [[everyMinutes, `Every ${everyMinutes} minutes`] as const]
      : []),
  ];
  return (
    <>
      <Input.Wrapper
        descriptionProps={{ mb: 5 }}
        label="Query"
        labelElement="div"
        description={description}
        error={form.errors.query}
      >
        <Suspense>
          <PipelineField
            label="Query"
            value={query}
            onChange={form.getInputProps('query').onChange as (query: string) => void}
          />
        </Suspense>
      </Input.Wrapper>
      <NativeSelect
        label="Run it again"
        styles={{ wrapper: { maxWidth: '16rem' } }}
        data={choices.map(([value, label]) => ({ value, label }))}
        {...form.getInputProps('everyMinutes')}
      />
    </>
  );
}
