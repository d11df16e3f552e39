import { z } from 'zod';
import { recommendations, verdicts } from '../stats/decision.js';
import { guardrailStates } from '../stats/guardrail.js';
import { metricTypes } from '../stats/method.js';
import { statuses } from '../stats/obstacles.js';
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
  adjustedP: figure.describe(
    'Holm among goals, Benjamini-Hochberg among exploratory metrics, `p` for a guardrail.',
  ),
  adjustedDifference: estimateSchema.describe('Excludes 0 exactly when the verdict is better or worse.'),
  adjustedLift: liftSchema,
  verdict: z.enum(verdicts).describe('Follows `adjustedP`.'),
  periodsDropped: z.int().describe('Allocation periods left out because a variant had under 2 units.'),
  guardrail: z.enum(guardrailStates).nullable().describe('Null unless the metric is a guardrail.'),
  chanceToBeat: figure.describe('That the variant is better, under a flat prior. It decides nothing.'),
  expectedLoss: z
    .object({ ifShip: z.number(), ifKeep: z.number() })
    .nullable()
    .describe("For each unit, in the metric's own terms, of shipping the variant or keeping the control."),
  adjustment: z
    .object({
      covariates: z.array(z.string()).describe('Those that were used.'),
      varianceSaved: z.number().describe('From 0 to 1. The same fraction of traffic is saved.'),
      controlMean: z.number().describe('Before the adjustment.'),
      mean: z.number().describe('Before the adjustment.'),
    })
    .nullable()
    .describe('Null when the figures are not adjusted for covariates.'),
});

const healthFindingSchema = z.object({
  code: z.string().describe('Such as `sample-ratio`, `crossovers`, `unknown-variants` or `imbalance`.'),
  severity: z.enum(['error', 'warning', 'note']).describe('An error makes `ok` false.'),
  message: z.string(),
  metric: z.string().optional(),
  dimension: z.string().optional().describe('With `value`, the units that cause a sample ratio mismatch.'),
  value: z.string().nullable().optional(),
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
  imbalances: z
    .array(z.object({ metric: z.string(), covariate: z.string(), variant: z.string(), p: z.number() }))
    .describe('Covariates in which a variant differed from the control before the start.'),
  findings: z.array(healthFindingSchema),
  warnings: z.array(z.string()).describe("The findings' messages."),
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
  type: z.enum(metricTypes),
  role: z.enum(['goal', 'guardrail', 'exploratory']),
  level: figure.describe("A quantile's, such as 0.95."),
  margin: figure.describe('The harm that a guardrail tolerates, as a fraction of the control.'),
  cap: figure.describe('Larger values were lowered to this, in all variants alike.'),
  pending: z.int().describe('Units left out because they are still inside their window.'),
  covariates: z.array(z.string()).describe('Those on offer for variance reduction.'),
  direction: z.enum(['increase', 'decrease']).describe('Which way is better.'),
  comparisons: z.array(comparisonSchema),
});

export const reportSchema = z.object({
  summary: z.string().describe('The answer, in a sentence or a few.'),
  control: z.string(),
  regime: z.object({
    mode: z.enum(modes),
    alpha: z.number(),
    adjustedLevel: z.number().describe("What replaces alpha in the goals' adjusted intervals."),
    description: z.string(),
  }),
  health: healthSchema,
  variants: z.array(variantSchema),
  metrics: z.array(metricSchema),
});

export const breakdownSchema = z.object({
  dimension: z.string(),
  summary: z.string().describe('Whether the effects differ between the levels, in plain words.'),
  levels: z.array(
    z.object({
      value: z.string().nullable().describe('Null for the units that have none.'),
      units: z.int(),
      variants: z.array(variantSchema.pick({ key: true, units: true, expectedShare: true })),
      sampleRatio: healthSchema.shape.sampleRatio.describe('`ok` allows for the number of levels.'),
      metrics: z
        .array(metricSchema)
        .describe('Each comparison is adjusted over the levels (Benjamini-Hochberg).'),
    }),
  ),
  heterogeneity: z
    .array(
      z.object({
        metric: z.string(),
        variant: z.string(),
        q: figure.describe("Cochran's. Null unless two levels have a verdict."),
        df: figure,
        p: figure,
        adjustedP: figure.describe('Allows for the other metrics and variants (Benjamini-Hochberg).'),
        differs: z.boolean().describe('Follows `adjustedP`. While an experiment runs it is only a hint.'),
      }),
    )
    .describe('Whether the absolute effect is the same at every level.'),
});

export type Breakdown = z.output<typeof breakdownSchema>;
export type Report = z.output<typeof reportSchema>;
export type Health = Report['health'];
export type HealthFinding = Health['findings'][number];
export type VariantReport = Report['variants'][number];
export type MetricReport = Report['metrics'][number];
export type ComparisonReport = MetricReport['comparisons'][number];
export type Estimate = ComparisonReport['difference'];
