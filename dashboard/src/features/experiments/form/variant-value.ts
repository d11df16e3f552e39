import type { ValueType } from '../../../ui/typed-value';

export interface TypedVariant {
  key: string;
  /** As typed. Null until then, when it follows the variant's key or position. */
  value: string | null;
}

export function valueTypeOf(values: readonly unknown[]): ValueType {
  if (values.every((value) => typeof value === 'string')) return 'text';
  return (
    (['number', 'boolean'] as const).find((type) => values.every((value) => typeof value === type)) ?? 'json'
  );
}

export function shownValue({ key, value }: TypedVariant, position: number, type: ValueType): string {
  if (type === 'boolean') return value === 'true' || value === 'false' ? value : String(position > 0);
  return value ?? { text: key, number: String(position), json: '{}' }[type];
}
