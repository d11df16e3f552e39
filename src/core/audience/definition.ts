import { z } from 'zod';
import { fieldNameSchema } from '../dataset/definition.js';
import { keySchema, paragraphSchema } from '../text.js';

export const querySchema = paragraphSchema.trim().min(1);

export const everyMinutesSchema = z.int().min(1).max(10_080);

/** A profile attribute whose values come from a pipeline. */
export const computedSchema = z.strictObject({
  key: fieldNameSchema.describe('Rules read it as `profile.KEY`.'),
  description: paragraphSchema.nullable().default(null),
  unit: keySchema.default('userId').describe('Whose profiles get it.'),
  query: querySchema.describe(
    'A pipeline with two columns: the ids, named as the unit, and the value. It sees only events that came with a server key.',
  ),
  everyMinutes: everyMinutesSchema.default(15).describe('How often it is computed.'),
});

export const fillingSchema = z
  .object({
    at: z.iso.datetime().nullable().describe('When the query whose rows are in use began.'),
    units: z.int().describe('How many ids it gave.'),
    triedAt: z.iso.datetime(),
    failure: z.string().nullable().describe('Why the last try failed. The rows before it stay in use.'),
  })
  .meta({ id: 'Filling' });

export type Computed = z.output<typeof computedSchema>;
export type Filling = z.output<typeof fillingSchema>;
