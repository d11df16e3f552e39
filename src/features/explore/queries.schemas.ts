import { z } from 'zod';
import { fieldNameSchema } from '../../core/dataset/definition.js';
import { viewerSchema } from '../../core/dataset/viewer.js';
import { diagnosticSchema } from '../../core/language/diagnostic.js';
import { resultColumnSchema } from '../../core/pipeline/table.js';
import { lineSchema } from '../../core/text.js';

export const routes = ['cache', 'rollup', 'raw'] as const;

export type Route = (typeof routes)[number];

/** The most rows that an answer, or an operator's input, may have. */
export const MOST_ROWS = 100_000;

export const USUAL_ROWS = 1000;

const cellSchema = z.unknown().describe('Null, a boolean, a number or text. Of the type `any`, any JSON.');

const asViewer = viewerSchema
  .optional()
  .describe('Answers as for someone who may see only part of the data.');

export const checkRequestSchema = z.strictObject({
  pipeline: z.string().max(100_000).describe('Such as `from events | by event measure count()`.'),
  viewer: asViewer,
});

export const exportRequestSchema = checkRequestSchema.extend({
  rollups: z.boolean().default(true).describe('False reads only raw rows.'),
  id: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'Use up to 64 letters, digits, hyphens and underscores')
    .optional()
    .describe('A name of your choice, by which to follow or cancel the query while it runs.'),
});

export const queryRequestSchema = exportRequestSchema.extend({
  limit: z
    .int()
    .min(1)
    .max(MOST_ROWS)
    .default(USUAL_ROWS)
    .describe('The most rows to send. An export has them all.'),
  cache: z.boolean().default(true).describe('False neither reads nor fills the result cache.'),
});

export const answerSchema = z.object({
  columns: z.array(resultColumnSchema),
  rows: z.array(z.array(cellSchema)),
  truncated: z.boolean().describe('Whether there are rows past the limit.'),
  notices: z.array(z.string()),
  route: z.enum(routes).describe('The dearest that any of its steps took.'),
  tookMs: z.number(),
  period: z
    .object({ from: z.number().nullable(), until: z.number().nullable() })
    .describe(
      'In milliseconds since 1970, from the first up to but without the second. Null is an open end.',
    ),
});

export const explanationSchema = z.object({
  steps: z
    .array(
      z.object({
        route: z.enum(routes),
        reason: z.string(),
        sql: z.string(),
        parameters: z.array(z.union([z.boolean(), z.number(), z.string()])),
      }),
    )
    .describe('One for each statement. An operator that computes on rows reads them in a step of its own.'),
});

export const findingsSchema = z.object({ diagnostics: z.array(diagnosticSchema) });

export const valuesRequestSchema = z.strictObject({
  dataset: fieldNameSchema,
  field: z.string().min(1).max(1000).describe('As a formula writes it, such as `properties.country`.'),
  search: lineSchema.optional().describe('Only texts that contain this, in any case.'),
  viewer: asViewer,
});

export const valuesSchema = z.object({ values: z.array(cellSchema).describe('The most frequent first.') });

export const runningQuerySchema = z.object({
  id: z.string(),
  pipeline: z.string(),
  source: z.string(),
  by: z.string(),
  startedAt: z.iso.datetime(),
  fraction: z.number().nullable().describe('How far its statement is, from 0 to 1. Null while it waits.'),
});

export type CheckRequest = z.output<typeof checkRequestSchema>;
export type ExportRequest = z.output<typeof exportRequestSchema>;
export type QueryRequest = z.output<typeof queryRequestSchema>;
export type Answer = z.output<typeof answerSchema>;
export type Explanation = z.output<typeof explanationSchema>;
export type Findings = z.output<typeof findingsSchema>;
export type ValuesRequest = z.output<typeof valuesRequestSchema>;
export type Values = z.output<typeof valuesSchema>;
export type RunningQuery = z.output<typeof runningQuerySchema>;
