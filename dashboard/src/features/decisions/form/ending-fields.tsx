import { Group, NativeSelect, Stack, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormulaField } from './formula-field';
import { KeySelect } from './key-select';
import type { Ending, Result } from './model';
import { writeResult } from './write';

const kinds = {
  text: 'the text',
  number: 'the number',
  boolean: 'true or false',
  experiment: 'the variant of',
  formula: 'JSON or a formula',
};

function converted(result: Result, kind: Result['kind']): Result {
  const texts = {
    text: result.text,
    number: result.text,
    boolean: 'false',
    experiment: '',
    formula: writeResult(result),
  };
  return { kind, text: texts[kind] };
}

function ResultField({ kind, text, onChange }: Result & { onChange: (text: string) => void }): ReactNode {
  if (kind === 'formula') return <FormulaField label="Result" value={text} onChange={onChange} />;
  if (kind === 'experiment') return <KeySelect of={kind} label="Result" value={text} onChange={onChange} />;
  const field = {
    'aria-label': 'Result',
    flex: '1 1 10rem',
    value: text,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return kind === 'boolean' ? <NativeSelect {...field} data={['true', 'false']} /> : <TextInput {...field} />;
}

interface Props {
  word: string;
  ending: Ending;
  onChange: (fields: Partial<Ending>) => void;
}

export function EndingFields({ word, ending: { result, note }, onChange }: Props): ReactNode {
  return (
    <Stack gap={2}>
      <Group gap={6} align="flex-start">
        <Text size="sm" fw={600} py={8} mr={4}>
          {word} answer
        </Text>
        <NativeSelect
          aria-label="Kind of result"
          data={Object.entries(kinds).map(([value, label]) => ({ value, label }))}
          value={result.kind}
          onChange={({ target }) => onChange({ result: converted(result, target.value as Result['kind']) })}
        />
        <ResultField {...result} onChange={(text) => onChange({ result: { ...result, text } })} />
      </Group>
      <Textarea
        aria-label="Note"
        placeholder="Add a note"
        variant="unstyled"
        size="xs"
        autosize
        value={note}
        onChange={({ target }) => onChange({ note: target.value })}
      />
    </Stack>
  );
}
