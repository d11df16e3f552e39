import { unitId } from '#evaluator';
import { isStorable } from '../../../core/text.js';
import { limits } from './limits.js';

export type Fields = Readonly<Record<string, unknown>>;

/** Why one item cannot be stored. The rest of its batch still is. */
export class Rejection extends Error {}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isAbsent(value: unknown): value is undefined | null | '' {
  return value === undefined || value === null || value === '';
}

export function optionalId(value: unknown, field: string): string | null {
  if (isAbsent(value)) return null;
  const id = unitId(value);
  if (id === undefined) {
    throw new Rejection(`${field} must be text or a whole number below 2^53. Send it as text.`);
  }
  if (!isStorable(id)) throw new Rejection(`${field} holds a NUL or a broken Unicode character. Remove it.`);
  return id;
}

export function requiredId(value: unknown, field: string): string {
  const id = optionalId(value, field);
  if (id === null) throw new Rejection(`${field} is missing.`);
  return id;
}

export function requiredName(value: unknown, field: string): string {
  const name = requiredId(value, field);
  if (name.trim() === '') throw new Rejection(`${field} is blank.`);
  if (name.length > limits.nameCharacters) {
    throw new Rejection(`${field} is longer than ${limits.nameCharacters} characters. Shorten it.`);
  }
  return name;
}

export function optionalFields(value: unknown, field: string): Fields | null {
  if (isFields(value)) return value;
  // PHP writes an empty object as [].
  if (isAbsent(value) || (Array.isArray(value) && value.length === 0)) return null;
  throw new Rejection(`${field} must be an object.`);
}

/** Matching escaped backslashes too keeps one from being taken for the start of an escape. */
const loneSurrogate = /(\\\\)|\\ud[89a-f][\da-f]{2}/g;

/** Half of a surrogate pair, as left by cutting text inside an emoji, is not JSON to a warehouse. */
export function jsonText(value: Fields | null, field: string): string | null {
  if (value === null) return null;
  let text: string;
  try {
    text = JSON.stringify(value);
  } catch {
    throw new Rejection(`${field} is nested too deeply. Flatten it.`);
  }
  return text.includes('\\ud')
    ? text.replace(loneSurrogate, (_, slashes?: string) => slashes ?? '\uFFFD')
    : text;
}
