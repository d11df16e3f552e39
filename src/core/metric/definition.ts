import { z } from 'zod';
import { fieldNameSchema } from '../dataset/definition.js';
import { keySchema, lineSchema, paragraphSchema } from '../text.js';
import { durationSchema } from './duration.js';
import { checkSource } from './source.js';

const formulaSchema = paragraphSchema.trim().min(1);

const value = formulaSchema.describe(
  'The property that holds the number, such as `properties.amount`. For a dataset, a formula over its fields.',
);

const step = {
  event: lineSchema.optional().describe('The name of the event. `page` and `screen` also name those calls.'),
  dataset: fieldNameSchema.optional().describe('In place of `event`: a dataset with a unit and a time.'),
  filter: formulaSchema
    .optional()
    .describe('A condition that the event or row must meet, such as `properties.plan == "pro"`.'),
};

const source = {
  ...step,
  oncePer: formulaSchema
    .optional()
    .describe(
      "Of a unit's events with the same id here, such as `properties.order_id`, only the first counts.",
    ),
};

const termSchema = z
  .strictObject({
    ...source,
    value: value.optional(),
    distinct: z
      .enum(['userId', 'anonymousId'])
      .optional()
      .describe('Counts the people who had the event, where the unit is a cluster or a block.'),
  })
  .refine((term) => !term.distinct || !(term.value ?? term.oncePer), {
    path: ['distinct'],
    error: 'It counts people, so leave out value and oncePer',
  })
  .superRefine(checkSource)
  .describe('The sum of `value`, or without it the number of events.');

const described = {
  key: keySchema,
  name: lineSchema.optional(),
  description: paragraphSchema.optional(),
  direction: z.enum(['increase', 'decrease']).default('increase').describe('Which way is better.'),
  after: durationSchema.optional().describe("How long after a unit's first exposure its window opens."),
  window: durationSchema
    .optional()
    .describe('How long the window stays open. A unit counts once its window has closed.'),
  serverOnly: z.boolean().optional().describe('Whether only events sent with a server key count.'),
};

const capAdvice = 'Give a percentile from 50 to below 100, such as 99';

const cap = z
  .number(capAdvice)
  .min(50, capAdvice)
  .lt(100, capAdvice)
  .optional()
  .describe("Caps each unit's total at this percentile of the totals that are not 0.");

const percentileAdvice = 'Give a percentile from 1 to below 100, such as 50 for the median or 95';

export const metricKinds = [
  'conversion',
  'count',
  'sum',
  'mean',
  'ratio',
  'retention',
  'quantile',
  'funnel',
] as const;

export const metricSchema = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ ...described, kind: z.literal('conversion'), ...source }).superRefine(checkSource),
    z.strictObject({ ...described, kind: z.literal('count'), ...source, cap }).superRefine(checkSource),
    z.strictObject({ ...described, kind: z.literal('sum'), ...source, value, cap }).superRefine(checkSource),
    z.strictObject({ ...described, kind: z.literal('mean'), ...source, value }).superRefine(checkSource),
    z.strictObject({
      ...described,
      kind: z.literal('ratio'),
      numerator: termSchema,
      denominator: termSchema,
    }),
    z
      .strictObject({ ...described, kind: z.literal('retention'), ...source, after: durationSchema })
      .superRefine(checkSource),
    z
      .strictObject({
        ...described,
        kind: z.literal('quantile'),
        ...source,
        value,
        percentile: z.number(percentileAdvice).min(1, percentileAdvice).lt(100, percentileAdvice),
        per: z
          .enum(['event', 'unit'])
          .default('event')
          .describe("Of the events' values, or of each unit's total, which is 0 without events."),
      })
      .superRefine(checkSource),
    z.strictObject({
      ...described,
      kind: z.literal('funnel'),
      steps: z.array(z.strictObject(step).superRefine(checkSource)).min(2, 'Give two or more steps').max(10),
    }),
  ],
  {
    error: ({ code }) => (code === 'invalid_union' ? `Choose one of ${metricKinds.join(', ')}` : undefined),
  },
);

export type Metric = z.output<typeof metricSchema>;

/** Events of one kind, or rows of one dataset, that a metric reads. */
export type Term = z.output<typeof termSchema>;

export function termsOf(metric: Metric): Term[] {
  if (metric.kind === 'funnel') return metric.steps;
  return metric.kind === 'ratio' ? [metric.numerator, metric.denominator] : [metric];
}

export function eventNamesOf(terms: readonly Pick<Term, 'event'>[]): string[] {
  return [...new Set(terms.flatMap(({ event }) => event ?? []))];
}

export function datasetsOf(metric: Metric): string[] {
  return termsOf(metric).flatMap(({ dataset }) => dataset ?? []);
}
