import { z } from 'zod';
import { everyMinutesSchema, querySchema } from '../audience/definition.js';
import { ruleTextSchema, keySchema, paragraphSchema } from '../text.js';

export const segmentSchema = z.strictObject({
  key: keySchema,
  description: paragraphSchema.nullable().default(null),
  unit: keySchema
    .default('userId')
    .describe('The context attribute whose id is looked up in the list or has the profile.'),
  rule: ruleTextSchema.nullable().default(null).describe('A condition, such as `country == "DE"`.'),
  uploaded: z
    .boolean()
    .default(false)
    .describe('Its members are an uploaded list of ids, and it has no rule.'),
  query: querySchema
    .optional()
    .describe('Its members are the ids that this pipeline gives in a column named as the unit.'),
  everyMinutes: everyMinutesSchema
    .optional()
    .describe('How often the query is run again. Left out, its members stay as they first were.'),
});

export type Segment = z.output<typeof segmentSchema>;
