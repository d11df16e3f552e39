import { z } from 'zod';
import { lineSchema } from '../../core/text.js';

export const uploadQuerySchema = z.strictObject({
  name: lineSchema.default('the file').describe("The file's name, for messages and the audit log."),
  id: lineSchema.optional().describe('The column of ids. By default the one named as the unit, or `id`.'),
  encoding: lineSchema.optional().describe('Of a text file that is not UTF-8, such as `windows-1252`.'),
});

export const typedUploadQuerySchema = uploadQuerySchema.extend({
  text: z
    .preprocess((names) => [names].flat(), z.array(lineSchema))
    .optional()
    .describe('Columns to keep as text, whatever they look like.'),
  decimal: z.enum(['point', 'comma']).optional().describe('Settles numbers such as 1,234.'),
});

const outcomeSchema = z.object({
  rows: z.int(),
  ids: z.int().describe('The distinct ids among the rows.'),
  skipped: z.int().describe('Rows that were not stored. The notes say why.'),
  idColumn: z.string().nullable(),
  columns: z.array(z.object({ name: z.string(), type: z.string() })),
  notes: z.array(z.string()),
});

export const importViewSchema = z
  .object({
    id: z.uuid(),
    status: z.enum(['running', 'done', 'failed']),
    progress: z.number().describe('From 0 to 1.'),
    outcome: outcomeSchema.nullable(),
    failure: z.object({ code: z.string(), detail: z.string() }).nullable(),
  })
  .meta({ id: 'Import' });

export type UploadQuery = z.output<typeof uploadQuerySchema>;
export type Outcome = z.output<typeof outcomeSchema>;
export type ImportView = z.output<typeof importViewSchema>;
