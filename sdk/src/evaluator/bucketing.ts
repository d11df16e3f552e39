import { unwrapped } from './json.js';
import { hashInteger, hashText } from './murmur3.js';

/** Traffic is divided into this many slots, so one slot is 0.01%. */
export const SLOTS = 10_000;

export const SLOT_DRAW = 1;
export const VARIANT_DRAW = 2;

/** The id as text, or undefined when the value cannot identify a unit. */
export function unitId(given: unknown): string | undefined {
  const value = typeof given === 'object' ? unwrapped(given) : given;
  if (typeof value === 'string') return value === '' ? undefined : value;
  return Number.isSafeInteger(value) || typeof value === 'bigint' ? String(value) : undefined;
}

/** A number from 0 to 9999. One hash of the unit yields an independent number for each purpose. */
export function draw(unitHash: number, purpose: typeof SLOT_DRAW | typeof VARIANT_DRAW): number {
  return Math.floor(((hashInteger(unitHash, purpose) >>> 0) * SLOTS) / 2 ** 32);
}

export function saltSeed(salt: string): number {
  return hashText(salt, 0);
}
