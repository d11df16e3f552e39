import type { Json } from './json.js';

export interface Variant {
  key: string;
  type: string;
  /** A list or an object is kept as JSON text, so that each answer gets a copy of its own. */
  stored: Json;
}

function jsonType(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

function isNested(type: string): boolean {
  return type === 'object' || type === 'array';
}

export function prepareVariant({ key, value }: { key: string; value: Json }): Variant {
  const type = jsonType(value);
  return { key, type, stored: isNested(type) ? JSON.stringify(value) : value };
}

export function valueOf({ type, stored }: Variant): Json {
  return isNested(type) ? (JSON.parse(stored as string) as Json) : stored;
}

export function fitsValue(value: Json, fallback: unknown): boolean {
  if (typeof value === 'string' && typeof fallback === 'string') return true;
  return fallback === null || jsonType(fallback) === jsonType(value);
}

/** A null fallback stands for any type. */
export function fits(variant: Variant, fallback: unknown): boolean {
  return fallback === null || jsonType(fallback) === variant.type;
}
