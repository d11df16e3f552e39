export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** What JSON makes of an object that speaks for itself, such as a `Date` or a database's id. */
export function unwrapped(value: unknown): unknown {
  const { toJSON } = (value ?? {}) as { toJSON?: unknown };
  return typeof toJSON === 'function' ? toJSON.call(value) : value;
}
