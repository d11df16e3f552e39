import { z } from 'zod';
import { attributeTypeSchema } from '../../core/language/scope.js';
import { metricSchema } from '../../core/metric/definition.js';
import { keySchema, lineSchema } from '../../core/text.js';

export const previewRequestSchema = z.strictObject({
  metric: metricSchema.describe('It need not be saved.'),
  unit: keySchema.default('userId'),
  days: z.int().min(1).max(90).default(14).describe("How far to look back, besides the metric's window."),
});

export const previewSchema = z.object({
  from: z.iso.datetime().describe('Each unit counts as exposed at its first event since then.'),
  value: z.number().nullable().describe('A share is a fraction. Null when there is nothing to measure.'),
  units: z.int().describe('Those that the value rests on.'),
  pending: z.int().describe('Units left out because they are still inside their window.'),
  events: z.int().describe('Those that the metric counts.'),
  skippedValues: z.int().describe('Events whose value is missing or not a number.'),
  cap: z.number().nullable().describe('What larger totals were lowered to.'),
});

export const fieldsQuerySchema = z.object({ event: lineSchema });

export const fieldSchema = z.object({
  key: z.string().describe('As a filter writes it.'),
  path: z.array(z.string()),
  type: attributeTypeSchema,
});

export type PreviewRequest = z.output<typeof previewRequestSchema>;
export type Preview = z.output<typeof previewSchema>;
export type FieldsQuery = z.output<typeof fieldsQuerySchema>;
export type Field = z.output<typeof fieldSchema>;
