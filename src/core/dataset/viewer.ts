import { z } from 'zod';
import { lineSchema, paragraphSchema } from '../text.js';
import { fieldNameSchema } from './definition.js';

const scalar = z.union([z.string().max(1000), z.number(), z.boolean()]);

/** Someone who may see only part of the data. Each dataset's own row filter and masks hold for them too. */
export const viewerSchema = z.strictObject({
  attributes: z
    .record(fieldNameSchema, z.union([scalar, z.array(scalar).max(1000)]))
    .default({})
    .describe('What row filters read as `viewer.NAME`.'),
  filters: z
    .array(z.strictObject({ dataset: fieldNameSchema, condition: paragraphSchema.trim().min(1) }))
    .max(50)
    .default([])
    .describe('Each limits a dataset and those that join it. A dataset that none of them limits is refused.'),
  masked: z
    .array(z.strictObject({ dataset: fieldNameSchema, field: lineSchema }))
    .max(200)
    .default([]),
});

export type Viewer = z.output<typeof viewerSchema>;
