export const valueTypes = { text: 'Text', number: 'Number', boolean: 'True or false', json: 'JSON' };

export type ValueType = keyof typeof valueTypes;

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
