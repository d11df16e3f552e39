import { Textarea, type TextareaProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { readValue, type ValueType, writeValue } from './typed-value';

interface Props extends Omit<TextareaProps, 'value' | 'onChange'> {
  /** Undefined for an empty field. */
  value: unknown;
  type?: ValueType | 'object';
  onChange: (value: unknown) => void;
}

const advice = {
  text: '',
  number: 'Give a number, such as 2.5',
  boolean: 'Give true or false',
  json: 'Give JSON, with text in double quotes',
  object: 'Give a JSON object, such as {"country": "DE"}',
};

function written(value: unknown, type: ValueType | 'object'): string {
  if (value === undefined) return '';
  return type === 'object' ? JSON.stringify(value, null, 2) : writeValue(value, type);
}

function read(text: string, type: ValueType | 'object'): unknown {
  if (type !== 'object') return readValue(text, type);
  const value = readValue(text, 'json');
  return value instanceof Object && !Array.isArray(value) ? value : undefined;
}

/** Reports only what can be read. Until then it marks itself invalid, which stops its form. */
export function JsonField({ value, type = 'json', onChange, ...field }: Props): ReactNode {
  const [typed, setTyped] = useState<{ text: string; over: string; isValid: boolean }>();
  const own = typed?.over === written(value, type) ? typed : undefined;
  const change = (text: string): void => {
    const next = text.trim() === '' ? undefined : read(text, type);
    const isValid = next !== undefined || text.trim() === '';
    setTyped({ text, over: written(isValid ? next : value, type), isValid });
    if (isValid) onChange(next);
  };
  return (
    <Textarea
      autosize
      maxRows={14}
      spellCheck={false}
      classNames={{ input: 'mono' }}
      {...field}
      value={own?.text ?? written(value, type)}
      error={own && !own.isValid ? advice[type] : field.error}
      onChange={({ target }) => change(target.value)}
    />
  );
}

/** Moves the focus to the first field in `within` that cannot be read, and says whether there is one. */
export function focusUnreadable(within: Element | null): boolean {
  const field = within?.querySelector<HTMLElement>('[aria-invalid="true"]');
  field?.focus();
  return Boolean(field);
}
