import { Textarea } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

export function FormulaField({ label, value, onChange }: Props): ReactNode {
  return (
    <Textarea
      aria-label={label}
      flex="1 1 10rem"
      autosize
      maxRows={8}
      spellCheck={false}
      classNames={{ input: 'mono' }}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
