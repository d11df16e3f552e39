import { z } from 'zod';
import type { Json } from '#evaluator';

const MOST_CHARACTERS = 65_536;
const MOST_LEVELS = 32;

/** What a decision can answer: any JSON, within limits that keep it safe to store and to send. */
export const valueSchema = z.unknown().superRefine((value, context) => {
  const fault = valueFault(value);
  if (fault) context.addIssue(fault);
}) as z.ZodType<Json, unknown>;

function valueFault(value: unknown): string | undefined {
  let level = [value];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > MOST_LEVELS) return `Nest a value at most ${MOST_LEVELS} levels deep`;
    if (level.some((item) => typeof item === 'number' && !Number.isFinite(item))) return 'Use finite numbers';
    level = level.flatMap((item) =>
      typeof item === 'object' && item ? (Object.values(item) as unknown[]) : [],
    );
  }
  return JSON.stringify(value ?? null).length > MOST_CHARACTERS
    ? `Keep a value within ${MOST_CHARACTERS} characters of JSON`
    : undefined;
}
