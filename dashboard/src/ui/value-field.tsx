import { Textarea, type TextareaProps, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { readValue, type ValueType, writeValue } from './typed-value';

/** `loose` is JSON where it can be, and text otherwise. */
type Kind = ValueType | 'object' | 'loose';

interface Props extends Pick<
  TextareaProps,
  'label' | 'description' | 'placeholder' | 'error' | 'size' | 'minRows'
> {
  /** Undefined for an empty field. */
  value: unknown;
  type?: Kind;
  onChange: (value: unknown) => void;
}

const advice: Partial<Record<Kind, string>> = {
  number: 'Give a number, such as 2.5',
  boolean: 'Give true or false',
  json: 'Give JSON, with text in double quotes',
  object: 'Give a JSON object, such as {"country": "DE"}',
};

function read(text: string, type: Kind): unknown {
  if (type !== 'object' && type !== 'loose') return readValue(text, type);
  const value = readValue(text, 'json');
  if (type === 'loose') return value === undefined || /^\d{16}/.test(text) ? text : value;
  return value instanceof Object && !Array.isArray(value) ? value : undefined;
}

function written(value: unknown, type: Kind): string {
  if (value === undefined) return '';
  if (type === 'object') return JSON.stringify(value, null, 2);
  if (value === '') return '""';
  if (type !== 'loose') return writeValue(value, type);
  return typeof value === 'string' && read(value, type) === value ? value : JSON.stringify(value);
}

/** Reports only what can be read. Until then it marks itself invalid, which stops its form. */
export function ValueField({ value, type = 'json', minRows, onChange, ...rest }: Props): ReactNode {
  const [typed, setTyped] = useState<{ text: string; over: string; isValid: boolean }>();
  const own = typed?.over === written(value, type) ? typed : undefined;
  const field = {
    ...rest,
    spellCheck: false,
    classNames: { input: 'mono' },
    value: own?.text ?? written(value, type),
    error: own && !own.isValid ? advice[type] : rest.error,
    onChange: ({ target: { value: text } }: { target: { value: string } }) => {
      const next = text.trim() === '' ? undefined : read(text, text === '""' ? 'json' : type);
      const isValid = next !== undefined || text.trim() === '';
      setTyped({ text, over: written(isValid ? next : value, type), isValid });
      if (isValid) onChange(next);
    },
  };
  return type === 'json' || type === 'object' ? (
    <Textarea autosize minRows={minRows} maxRows={14} {...field} />
  ) : (
    <TextInput {...field} />
  );
}

/** Moves the focus to the first field in `within` that cannot be read, and says whether there is one. */
export function focusUnreadable(within: Element | null): boolean {
  const field = within?.querySelector<HTMLElement>('[aria-invalid="true"]');
  field?.closest('details')?.setAttribute('open', '');
  field?.focus();
  return Boolean(field);
}
