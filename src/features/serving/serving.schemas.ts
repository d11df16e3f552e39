import { z } from 'zod';
import type { Context } from '#evaluator';
import { valueSchema } from '../../core/value.js';

// Checked in place: z.record would copy every context.
const context = z.custom<Context>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'Give an object of attributes, such as { "userId": "u1" }',
);

export const decideOneSchema = z.strictObject({
  context,
  fallback: valueSchema.optional(),
  log: z.boolean().optional(),
});

export const decideManySchema = z.strictObject({ context, keys: z.array(z.string()).max(10_000).optional() });
