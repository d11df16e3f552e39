import { z } from 'zod';
import { reportSchema } from '../../core/report/schema.js';
import { lineSchema, paragraphSchema } from '../../core/text.js';

export const shipSchema = z.strictObject({
  variant: lineSchema.describe('What everyone gets from now on.'),
  conclusion: paragraphSchema.optional().describe('What was learnt, kept with the results.'),
  force: z.boolean().optional().describe('Ship it although the results recommend otherwise.'),
  version: z.int().optional().describe('The version that was seen. It is refused if there is a newer one.'),
});

const briefSchema = z.object({
  run: z.int(),
  asOf: z.iso.datetime().describe('Every event acknowledged before this time has been read.'),
  summary: z.string(),
  variants: z.array(reportSchema.shape.variants.element.pick({ key: true, recommendation: true })),
  units: z.int(),
  daysLeft: z.int().nullable(),
  shipped: z.string().nullable().describe('The variant that was shipped.'),
});

export const listedBriefSchema = z.object({
  experiment: z.string(),
  latest: briefSchema.nullable().describe('Null until the current run has been computed.'),
  refreshing: z.boolean().describe('Whether it waits for a refresh, since it or its metrics have changed.'),
  failed: z.boolean().describe("Whether the last refresh failed. The cause is in the server's log."),
});

export type Ship = z.output<typeof shipSchema>;
export type Brief = z.output<typeof briefSchema>;
export type ListedBrief = z.output<typeof listedBriefSchema>;
