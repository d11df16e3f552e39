import type { Context, Exposure } from './answer.js';

/** Longer text is no level of a dimension. */
const MOST_CHARACTERS = 200;

function isLevel(value: unknown): value is string | number | boolean {
  if (typeof value === 'string') return value.length <= MOST_CHARACTERS;
  return typeof value === 'boolean' || Number.isFinite(value);
}

/** Undefined when the context holds none of the dimensions. */
export function attributesOf(context: Context, dimensions: readonly string[]): Exposure['attributes'] {
  let attributes: Exposure['attributes'];
  for (const name of dimensions) {
    const value = context[name];
    if (value !== undefined && isLevel(value)) (attributes ??= {})[name] = value;
  }
  return attributes;
}
