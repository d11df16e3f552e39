import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useVocabulary } from '../../rules/vocabulary';

interface Props {
  of: 'segment' | 'experiment';
  label: string;
  value: string;
  onChange: (key: string) => void;
}

export function KeySelect({ of, label, value, onChange }: Props): ReactNode {
  const vocabulary = useVocabulary();
  const keys =
    (of === 'segment' ? vocabulary?.segments : vocabulary?.experiments.map(({ key }) => key)) ?? [];
  const unknown = { value, label: value || (keys.length > 0 ? 'Choose one' : `No ${of}s yet`) };
  return (
    <NativeSelect
      aria-label={label}
      flex="1 1 10rem"
      data={keys.includes(value) ? keys : [unknown, ...keys]}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
