import { unwrapped } from '../json.js';
import { Version } from './version.js';

/** A caller's value as JSON would carry it to the server, so that local and remote answers agree. */
export function normal(value: unknown): unknown {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value !== 'object') return null;
  const json = unwrapped(value);
  return typeof json === 'object' ? json : normal(json);
}

/** Without NaN and the infinities, which count as missing. */
export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

/** A name steps into an object and a number into a list. Anything else is unknown. */
export function stepInto(holder: unknown, step: unknown): unknown {
  if (typeof holder !== 'object' || holder === null) return null;
  if (typeof step !== (Array.isArray(holder) ? 'number' : 'string')) return null;
  const name = step as string;
  return name in Object.prototype && !Object.hasOwn(holder, name)
    ? null
    : normal((holder as Record<string, unknown>)[name]);
}

export function typeName(value: unknown): string {
  if (typeof value === 'string') return 'text';
  if (value instanceof Version) return 'version';
  return Array.isArray(value) ? 'list' : typeof value;
}

/** Null unless both are of one type that has equality. */
export function equal(a: unknown, b: unknown): boolean | null {
  if (typeof a !== typeof b) return null;
  if (typeof a !== 'object') return a === b;
  return a instanceof Version && b instanceof Version ? a.key === b.key : null;
}

/** Negative, zero or positive. Null unless both are numbers or both are versions. */
export function compare(a: unknown, b: unknown): number | null {
  if (typeof a === 'number' && typeof b === 'number') return a < b ? -1 : a > b ? 1 : 0;
  return a instanceof Version && b instanceof Version ? (a.key < b.key ? -1 : a.key > b.key ? 1 : 0) : null;
}
