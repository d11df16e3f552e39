import { z } from 'zod';
import type { Sample } from '../stats/moments.js';
import { buildReport } from './report.js';
import type { Report } from './schema.js';

const amount = z.number().min(-1e50).max(1e50);

const variantSchema = z
  .strictObject({
    key: z.string().trim().min(1).max(200),
    units: z.int().min(0),
    conversions: z.int().min(0).optional().describe('For a proportion: the units that had the event.'),
    mean: amount.optional().describe('For a mean, with `deviation`.'),
    deviation: amount
      .min(0)
      .optional()
      .describe("The units' sample standard deviation, not the standard error."),
    weight: z
      .number()
      .positive()
      .max(1e15)
      .optional()
      .describe('Its part of the planned split, equal by default.'),
  })
  .check(({ value: { units, conversions, mean, deviation }, issues, value }) => {
    const refuse = (field: string, message: string): number =>
      issues.push({ code: 'custom', path: [field], message, input: value });
    if (conversions === undefined) {
      if (mean === undefined)
        refuse('conversions', 'Give the conversions, or a mean and its standard deviation.');
      else if (deviation === undefined) refuse('deviation', 'A mean needs its standard deviation.');
    } else if (mean !== undefined || deviation !== undefined)
      refuse('mean', 'Give conversions or a mean, not both.');
    else if (conversions > units) refuse('conversions', 'There cannot be more conversions than units.');
  });

type Variant = z.output<typeof variantSchema>;

function allOrNone(field: keyof Variant): (variants: Variant[]) => boolean {
  return (variants) => new Set(variants.map((variant) => variant[field] === undefined)).size < 2;
}

export const summaryNumbersSchema = z.strictObject({
  metric: z.string().trim().min(1).max(200).optional().describe('What to call the metric.'),
  direction: z.enum(['increase', 'decrease']).default('increase').describe('Which way is better.'),
  variants: z
    .array(variantSchema)
    .min(2, 'Give the control and at least one variant.')
    .max(100)
    .refine(
      (variants) => new Set(variants.map(({ key }) => key)).size === variants.length,
      'Each variant needs a name of its own.',
    )
    .refine(allOrNone('conversions'), 'Give conversions for every variant, or a mean for every variant.')
    .refine(allOrNone('weight'), 'Give a weight for every variant, or for none.')
    .describe('The first is the control.'),
});

export type SummaryNumbers = z.output<typeof summaryNumbersSchema>;

/** A summary has no third moment, so skew goes unchecked. */
function sampleOf({ units: n, conversions, mean = 0, deviation = 0 }: Variant): Sample {
  return conversions === undefined
    ? { n, mean, m2: Math.max(0, n - 1) * deviation ** 2, m3: 0 }
    : { n, x: conversions };
}

/** The report on a finished experiment of which only the totals are known. */
export function reportFromSummary({ metric, direction, variants }: SummaryNumbers): Report {
  const type = variants[0]?.conversions === undefined ? 'mean' : 'proportion';
  return buildReport({
    variants: variants.map(({ key }) => key),
    control: variants[0]?.key ?? '',
    goals: [{ key: metric ?? (type === 'mean' ? 'the mean' : 'the rate'), type, direction }],
    periods: [
      {
        weights: variants.map(({ weight = 1 }) => weight),
        cells: variants.map((variant) => ({ units: variant.units, samples: [sampleOf(variant)] })),
      },
    ],
    crossovers: 0,
    unknownVariants: [],
    mode: 'fixed',
  });
}
