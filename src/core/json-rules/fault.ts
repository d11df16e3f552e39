/** A part of the source that cannot be imported. */
export class Untranslatable extends Error {}

export function refuse(message: string): never {
  throw new Untranslatable(message);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The engine's `toJSON` writes a rule or a condition as JSON text. */
export function objectOf(value: unknown, noun: string): Record<string, unknown> {
  let parsed = value;
  try {
    if (typeof value === 'string') parsed = JSON.parse(value);
  } catch {
    // Refused below.
  }
  return isObject(parsed) ? parsed : refuse(`A ${noun} must be an object.`);
}
