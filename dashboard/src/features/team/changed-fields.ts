export interface ChangedField {
  field: string;
  /** As JSON. */
  from: string;
  to: string;
}

/** The server keeps these itself, in step with the fields that people set. */
const bookkeeping = ['version', 'runs', 'salt'];

/** Empty unless both sides are objects. */
export function changedFields(before: unknown, after: unknown): ChangedField[] {
  if (!(before instanceof Object && after instanceof Object)) return [];
  const json = (side: object, field: string): string => JSON.stringify(Reflect.get(side, field) ?? null);
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, from: json(before, field), to: json(after, field) }))
    .filter(({ field, from, to }) => from !== to && !bookkeeping.includes(field));
}
