import { z } from 'zod';
import { statuses } from '../stats/comparison.js';
import { recommendations, verdicts } from '../stats/decision.js';
import { modes } from '../stats/regime.js';

const figure = z.number().nullable();

const estimateSchema = z.object({ estimate: figure, lower: figure, upper: figure });

const liftSchema = estimateSchema.extend({ estimate: z.number() }).nullable();

const comparisonSchema = z.object({
  variant: z.string(),
  status: z.enum(statuses).describe('Only `ok` has intervals, p-values and a verdict.'),
  explanation: z.string().nullable().describe('Why a verdict or the lift is missing, in plain words.'),
  controlUnits: z.int(),
  units: z.int(),
  controlMean: figure,
  mean: figure,
  p: figure.describe('For this comparison alone.'),
  difference: estimateSchema.describe('Variant minus control, for this comparison alone.'),
  lift: liftSchema.describe('The difference as a fraction of the control. Null when the control is 0.'),
  adjustedP: figure.describe('Allows for the other comparisons (Holm).'),
  adjustedDifference: estimateSchema.describe('Excludes 0 exactly when the verdict is better or worse.'),
  adjustedLift: liftSchema,
  verdict: z.enum(verdicts).describe('Follows `adjustedP`.'),
  periodsDropped: z.int().describe('Allocation periods left out because a variant had under 2 units.'),
});

const healthSchema = z.object({
  ok: z.boolean().describe('False makes every recommendation `unhealthy`.'),
  sampleRatio: z.object({
    p: z.number().describe('Chi-square at a final look, otherwise the sequential test.'),
    ok: z.boolean(),
  }),
  crossovers: z.int().describe('Units left out because they were seen in more than one variant.'),
  unknownVariants: z
    .array(z.object({ key: z.string(), units: z.int() }))
    .describe('Units left out because their variant is not in the experiment, or had a weight of 0.'),
  warnings: z.array(z.string()).describe('Each finding above as a sentence.'),
});

const variantSchema = z.object({
  key: z.string(),
  units: z.int(),
  expectedShare: z.number().describe('The fraction of all units that the weights would give it.'),
  recommendation: z.enum(recommendations).nullable().describe('Null for the control.'),
  summary: z.string().nullable().describe('The recommendation and its grounds. Null for the control.'),
});

const metricSchema = z.object({
  key: z.string(),
  name: z.string(),
  type: z.enum(['proportion', 'mean']),
  direction: z.enum(['increase', 'decrease']).describe('Which way is better.'),
  comparisons: z.array(comparisonSchema),
});

export const reportSchema = z.object({
  summary: z.string().describe('The answer, in a sentence or a few.'),
  control: z.string(),
  regime: z.object({
    mode: z.enum(modes),
    alpha: z.number(),
    adjustedLevel: z.number().describe('What replaces alpha in the adjusted intervals.'),
    description: z.string(),
  }),
  health: healthSchema,
  variants: z.array(variantSchema),
  metrics: z.array(metricSchema),
});

export type Report = z.output<typeof reportSchema>;
export type Health = Report['health'];
export type VariantReport = Report['variants'][number];
export type MetricReport = Report['metrics'][number];
export type ComparisonReport = MetricReport['comparisons'][number];
export type Estimate = ComparisonReport['difference'];
