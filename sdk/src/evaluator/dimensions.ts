import type { Context, Exposure } from './answer.js';

/** Longer text is no level of a dimension. */
const MOST_CHARACTERS = 200;

function isLevel(value: unknown): value is string | number | boolean {
  if (typeof value === 'string') return value.length <= MOST_CHARACTERS;
  return typeof value === 'boolean' || Number.isFinite(value);
}

/** Spells out the default dimensions: five reads by a computed name cost a third as much as the rest of an answer. */
function read(context: Context, name: string): unknown {
  switch (name) {
    case 'country':
      return context.country;
    case 'platform':
      return context.platform;
    case 'device':
      return context.device;
    case 'browser':
      return context.browser;
    case 'plan':
      return context.plan;
    default:
      return context[name];
  }
}

/** Undefined when the context holds none of the dimensions. */
export function attributesOf(context: Context, dimensions: readonly string[]): Exposure['attributes'] {
  let attributes: Exposure['attributes'];
  for (const name of dimensions) {
    const value = read(context, name);
    if (value !== undefined && isLevel(value)) (attributes ??= {})[name] = value;
  }
  return attributes;
}
