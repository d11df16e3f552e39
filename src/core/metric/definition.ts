import { z } from 'zod';
import { keySchema, lineSchema, paragraphSchema } from '../text.js';

const described = {
  key: keySchema,
  name: lineSchema.optional(),
  description: paragraphSchema.optional(),
  event: lineSchema.describe('The name of the event that the metric reads.'),
  direction: z.enum(['increase', 'decrease']).default('increase').describe('Which way is better.'),
};

export const metricSchema = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ ...described, kind: z.literal('conversion') }),
    z.strictObject({ ...described, kind: z.literal('count') }),
    z.strictObject({
      ...described,
      kind: z.literal('sum'),
      value: lineSchema
        .regex(/^properties(\.[^.]+)+$/, 'Name an event property, such as properties.amount')
        .describe('The property to add up, such as `properties.amount`.'),
    }),
  ],
  { error: ({ code }) => (code === 'invalid_union' ? 'Choose conversion, count or sum' : undefined) },
);

export type Metric = z.output<typeof metricSchema>;
