import { z } from 'zod';
import { parseExpression, printExpression } from '../language/index.js';
import { attributeTypeSchema } from '../language/scope.js';
import { lineSchema, paragraphSchema } from '../text.js';

/** Comes out as the formatter writes it, so that one attribute has one key. */
export const attributeKeySchema = lineSchema
  .refine((text) => ['context', 'profile'].includes(parseExpression(text).expression?.op ?? ''), {
    error: 'Write an attribute as a rule does, such as country or profile.credit_score',
    abort: true,
  })
  .overwrite((text) => printExpression(parseExpression(text).expression!));

export const attributeSchema = z
  .strictObject({
    key: attributeKeySchema,
    type: attributeTypeSchema,
    sensitive: z
      .boolean()
      .default(false)
      .describe('Masked in the decision log, and never carried by an exposure.'),
    inEvents: lineSchema
      .regex(
        /^(groupId|(properties|context)(\.[^.]+)+)$/,
        'Give groupId, or a field such as properties.account_id',
      )
      .optional()
      .describe("For an attribute that is an experiment's unit: where its id is in an event."),
    description: paragraphSchema.nullable().default(null),
  })
  .refine(({ key, inEvents }) => !inEvents || !['userId', 'anonymousId'].includes(key), {
    path: ['inEvents'],
    error: 'An event has this id in its own field. Leave this out',
  });

export type Attribute = z.output<typeof attributeSchema>;
