import { z } from 'zod';
import type { Context } from '#evaluator';
import { isTooDeep, MOST_LEVELS, valueSchema } from '../../core/value.js';

// Checked in place: z.record would copy every context.
export const contextSchema = z
  .custom<Context>(
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
    'Give an object of attributes, such as { "userId": "u1" }',
  )
  .refine((value) => !isTooDeep(value), `Nest attributes at most ${MOST_LEVELS} levels deep`);

export const decideOneSchema = z.strictObject({
  context: contextSchema,
  fallback: valueSchema.optional(),
  log: z.boolean().optional(),
  trace: z.boolean().optional(),
});

export const decideManySchema = z.strictObject({
  context: contextSchema,
  keys: z.array(z.string()).max(10_000).optional(),
  preview: z.string().optional(),
});
