import { z } from 'zod';
import { runSchema } from '../../core/experiment/run.js';
import { reportSchema } from '../../core/report/schema.js';

const instant = z.iso.datetime();
const report = reportSchema.shape;
const comparisonSchema = report.metrics.element.shape.comparisons.element;
const unitsSchema = z.array(report.variants.element.pick({ key: true, units: true }));

export const runQuerySchema = z.object({
  run: z.coerce.number().int().min(1).optional().describe('By default, the latest.'),
});

export const timelineQuerySchema = runQuerySchema.extend({
  metric: z.string().optional().describe('One of the goals. By default, the first.'),
});

export const resultSchema = reportSchema.extend({
  experiment: z.string(),
  run: runSchema.pick({ number: true, startedAt: true, endedAt: true, pauses: true, harms: true }),
  asOf: instant.describe('Every event acknowledged before this time has been read.'),
  lostExposures: z.int().describe('Exposures from decisions that could not be stored.'),
  bots: z.int().describe('Units left out because a crawler or an automated browser was exposed as them.'),
  skippedValues: z
    .array(z.object({ metric: z.string(), events: z.int() }))
    .describe('Events that added nothing to a sum, because their value is missing or no usable number.'),
  progress: z.object({
    units: z.int(),
    finishedUnits: z
      .int()
      .describe(
        'Those that have finished the windows of all goals and guardrails, which count towards the plan.',
      ),
    plannedUnits: z.int().nullable(),
    plannedDate: z.string().nullable(),
    fraction: z.number().nullable().describe('From 0 to 1, toward the nearer bound. Null without a plan.'),
    daysLeft: z
      .int()
      .nullable()
      .describe('Until the final look. Null if none is coming, or the pace is unknown.'),
  }),
  finalLook: z.object({
    state: z.enum(['unplanned', 'pending', 'taken', 'forfeited']),
    at: instant.nullable(),
  }),
  shipped: z
    .object({
      variant: z.string(),
      conclusion: z.string().nullable(),
      warning: z.string().nullable().describe('Why the results did not recommend it.'),
      by: z.string(),
      at: instant,
    })
    .nullable()
    .describe('Once a run is shipped, its result never changes.'),
  later: z
    .object({ regime: report.regime, health: report.health, variants: unitsSchema, metrics: report.metrics })
    .nullable()
    .describe('All the data so far, where there is more than the final look had. It changes no verdict.'),
});

export const workSchema = z.object({
  work: z
    .object({ stage: z.string(), fraction: z.number() })
    .nullable()
    .describe('Null unless it is being computed.'),
});

export const timelineSchema = z.object({
  run: z.int(),
  metric: z.string().nullable().describe('Null if the experiment has no goal.'),
  step: z.enum(['hour', 'day']),
  timeZone: z.string(),
  points: z.array(
    z.object({
      start: instant,
      end: instant.describe('The figures cover everything before this time.'),
      variants: unitsSchema,
      comparisons: z
        .array(
          comparisonSchema.pick({
            variant: true,
            status: true,
            controlMean: true,
            mean: true,
            difference: true,
            lift: true,
          }),
        )
        .describe('With always-valid intervals, each for its comparison alone.'),
    }),
  ),
});

const arrivedSchema = z.object({
  key: z.string(),
  count: z.int(),
  lastSeenAt: instant.nullable(),
  withoutUnit: z
    .int()
    .describe("Those that lack the id of the experiment's unit. An event may still count by a linked id."),
});

export const arrivalsSchema = z.object({
  exposures: z.array(
    arrivedSchema.extend({
      known: z.boolean().describe('Whether the experiment has this variant.'),
      untrusted: z.int().describe('Those from a client key, which do not count while it is private.'),
    }),
  ),
  goals: z.array(
    arrivedSchema.extend({
      event: z.string(),
      withoutValue: z.int().describe('For a sum, those whose value is missing or no usable number.'),
    }),
  ),
});

export type RunQuery = z.output<typeof runQuerySchema>;
export type TimelineQuery = z.output<typeof timelineQuerySchema>;
export type Result = z.output<typeof resultSchema>;
export type Work = z.output<typeof workSchema>;
export type Timeline = z.output<typeof timelineSchema>;
export type ArrivalsView = z.output<typeof arrivalsSchema>;
