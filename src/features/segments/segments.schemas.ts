import { z } from 'zod';
import { fillingSchema } from '../../core/audience/definition.js';
import { referenceSchema } from '../../core/rulebook/listing.js';
import { segmentSchema } from '../../core/segment/definition.js';

export const replacementSchema = segmentSchema.omit({ key: true }).extend({
  version: z
    .int()
    .optional()
    .describe('The version that was edited. The change is refused if there is a newer one.'),
});

export const segmentViewSchema = z
  .object({
    ...segmentSchema.shape,
    version: z.int(),
    size: z.int().nullable().describe('The number of ids that were uploaded or that its query gave.'),
    filling: fillingSchema.nullable().optional().describe("Its query's last run. Null until the first."),
    usedBy: z.array(referenceSchema),
  })
  .meta({ id: 'Segment' });

export type Replacement = z.output<typeof replacementSchema>;
export type SegmentView = z.output<typeof segmentViewSchema>;
