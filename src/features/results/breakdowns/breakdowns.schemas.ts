import { z } from 'zod';
import { interactionSchema } from '../../../core/report/interactions.js';
import { breakdownSchema, reportSchema } from '../../../core/report/schema.js';
import { lineSchema } from '../../../core/text.js';
import { runQuerySchema } from '../results.schemas.js';

const metricSchema = reportSchema.shape.metrics.element;
const summary = z.string().describe('The answer, in plain words.');

export const breakdownQuerySchema = runQuerySchema.extend({
  by: lineSchema.describe('An attribute of the exposures, such as `country`.'),
});

export const metricQuerySchema = runQuerySchema.extend({
  metric: z.string().optional().describe("One of the experiment's metrics. By default, the first."),
});

export const dimensionsSchema = z.array(z.string());

export const runBreakdownSchema = breakdownSchema.extend({ run: z.int(), control: z.string() });

export const daysSchema = z.object({
  run: z.int(),
  metric: z.string(),
  control: z.string(),
  summary,
  days: z.array(
    z.object({
      day: z.int().describe("Day 1 is the 24 hours from a unit's first exposure."),
      metric: metricSchema.describe('Over the units that have finished the day, and adjusted over the days.'),
    }),
  ),
});

export const interactionsSchema = z.object({
  run: z.int(),
  metric: z.string(),
  type: metricSchema.shape.type,
  summary,
  experiments: z
    .array(interactionSchema)
    .describe('Those that share units with it, the likeliest to interact first.'),
});

export type BreakdownQuery = z.output<typeof breakdownQuerySchema>;
export type MetricQuery = z.output<typeof metricQuerySchema>;
export type RunBreakdown = z.output<typeof runBreakdownSchema>;
export type Days = z.output<typeof daysSchema>;
export type Interactions = z.output<typeof interactionsSchema>;
