import { z } from 'zod';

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
});

export type Segment = z.output<typeof segmentSchema>;
