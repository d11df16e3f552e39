import type { UseFormReturnType } from '@mantine/form';
import type { ChangeEvent } from 'react';

export function keyFrom(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 100) ?? '';
}

/** A change handler for the name that fills in the key, until someone types a key of their own. */
export function nameAndKey<Values extends { name: string; key: string }>(
  form: UseFormReturnType<Values>,
): (event: ChangeEvent<HTMLInputElement>) => void {
  return ({ target: { value } }) => {
    const { name, key } = form.getValues();
    form.setValues({ name: value, key: key === keyFrom(name) ? keyFrom(value) : key } as Partial<Values>);
  };
}
