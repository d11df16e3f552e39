import { z } from 'zod';
import type { Json } from '#evaluator';

const MOST_CHARACTERS = 65_536;
export const MOST_LEVELS = 32;

/** What a decision can answer: any JSON, within limits that keep it safe to store and to send. */
export const valueSchema = z.unknown().superRefine((value, context) => {
  const fault = valueFault(value);
  if (fault) context.addIssue(fault);
}) as z.ZodType<Json, unknown>;

export const attributesSchema = z.record(z.string(), valueSchema);

export function isTooDeep(value: unknown, levels = MOST_LEVELS): boolean {
  if (levels < 0) return true;
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.values(value).some((item) => isTooDeep(item, levels - 1))
  );
}

function isFiniteThroughout(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).every(isFiniteThroughout);
  return typeof value !== 'number' || Number.isFinite(value);
}

function valueFault(value: unknown): string | undefined {
  if (isTooDeep(value)) return `Nest a value at most ${MOST_LEVELS} levels deep`;
  if (!isFiniteThroughout(value)) return 'Use finite numbers';
  return JSON.stringify(value ?? null).length > MOST_CHARACTERS
    ? `Keep a value within ${MOST_CHARACTERS} characters of JSON`
    : undefined;
}

export function sameValue(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [own, other] = [Object.entries(a), new Map(Object.entries(b))];
  return (
    Array.isArray(a) === Array.isArray(b) &&
    own.length === other.size &&
    own.every(([name, value]) => sameValue(value, other.get(name)))
  );
}
