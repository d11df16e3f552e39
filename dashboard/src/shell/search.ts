/** Reads one parameter of a URL. What it cannot use counts as absent, so a mangled link still opens. */
type Reader<Value> = (raw: unknown) => Value | undefined;

export const text: Reader<string> = (raw) =>
  typeof raw === 'string' || typeof raw === 'number' ? String(raw) : undefined;

export const ordinal: Reader<number> = (raw) =>
  typeof raw === 'number' && Number.isSafeInteger(raw) && raw > 0 ? raw : undefined;

export function oneOf<const Value>(values: readonly Value[]): Reader<Value> {
  return (raw) => values.find((value) => value === raw);
}

export function searchOf<Search>(readers: { [Name in keyof Search]: Reader<Search[Name]> }): (
  raw: Record<string, unknown>,
) => Partial<Search> {
  return (raw) =>
    Object.fromEntries(
      Object.entries<Reader<unknown>>(readers).map(([name, read]) => [name, read(raw[name])]),
    ) as Partial<Search>;
}

export const record: Reader<Record<string, unknown>> = (raw) =>
  typeof raw === 'object' && raw !== null && !Array.isArray(raw) ? { ...raw } : undefined;

export function listOf<Item>(read: Reader<Item>): Reader<Item[]> {
  return (raw) => (Array.isArray(raw) ? raw.map(read).filter((item) => item !== undefined) : undefined);
}

/** It has only the entries that could be read, and is absent without a required one. */
export function objectOf<Value extends object>(
  readers: { [Name in keyof Value]-?: Reader<Value[Name]> },
  ...required: (keyof Value)[]
): Reader<Value> {
  return (raw) => {
    const entries = Object.entries(searchOf<object>(readers)(record(raw) ?? {}));
    const value = Object.fromEntries(entries.filter(([, entry]) => entry !== undefined)) as Value;
    return record(raw) && required.every((name) => name in value) ? value : undefined;
  };
}
