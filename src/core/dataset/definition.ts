import { z } from 'zod';
import { keySchema, lineSchema, paragraphSchema } from '../text.js';

export const fieldNameSchema = z
  .string()
  .max(100)
  .regex(/^[\p{L}_][\p{L}\d_]*$/u, 'Use letters, digits and underscores, and start with a letter');

const formulaSchema = paragraphSchema.trim().min(1);

const fieldSchema = z.strictObject({
  key: fieldNameSchema,
  formula: formulaSchema,
  description: paragraphSchema.optional(),
});

const joinSchema = z.strictObject({
  dataset: fieldNameSchema,
  as: fieldNameSchema.optional().describe("What its fields start with here. By default, the dataset's key."),
  field: formulaSchema.describe('In this dataset, such as `customer_id`.'),
  matches: formulaSchema.describe('In the joined dataset, such as `id`.'),
});

export const datasetSchema = z.strictObject({
  key: fieldNameSchema,
  description: paragraphSchema.optional(),
  from: fieldNameSchema
    .optional()
    .describe('The dataset that it is made from. Left out, it adds to the built-in one or table of its key.'),
  filter: formulaSchema.optional().describe('Which rows it has, such as `event == "Order Completed"`.'),
  time: lineSchema.optional().describe('The field that says when a row happened.'),
  units: z
    .record(keySchema, lineSchema)
    .optional()
    .describe("The field that holds each kind of unit's id, such as `userId: customer_id`."),
  dimensions: z
    .array(fieldSchema)
    .max(1000)
    .default([])
    .describe('Computed for each row, such as `properties.price * properties.quantity`.'),
  measures: z
    .array(fieldSchema)
    .max(1000)
    .default([])
    .describe('Computed over rows, such as `sum(amount) / distinct(userId)`.'),
  joins: z.array(joinSchema).max(50).default([]),
  rowFilter: formulaSchema
    .optional()
    .describe('Which rows a viewer sees, such as `region == viewer.region`.'),
  masked: z.array(lineSchema).max(1000).default([]).describe('The fields that read as empty for a viewer.'),
});

export type DatasetDefinition = z.output<typeof datasetSchema>;
