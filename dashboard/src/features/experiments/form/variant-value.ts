export const valueTypes = { text: 'Text', number: 'Number', boolean: 'True or false', json: 'JSON' };

export type ValueType = keyof typeof valueTypes;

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

export function writeValue(value: unknown, type: ValueType): string {
  return type === 'text' ? String(value) : JSON.stringify(value);
}

/** Undefined when the text is no value of this type. */
export function readValue(text: string, type: ValueType): unknown {
  if (type === 'text') return text;
  try {
    const value: unknown = JSON.parse(text, (_name, part: unknown) => {
      // It would be sent as null.
      if (typeof part === 'number' && !Number.isFinite(part)) throw new RangeError();
      return part;
    });
    return type === 'json' || typeof value === type ? value : undefined;
  } catch {
    return undefined;
  }
}
