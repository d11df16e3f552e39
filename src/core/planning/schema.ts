import { z } from 'zod';
import { keySchema, lineSchema } from '../text.js';

const number = z.number('Give a plain number, such as 2.5');
const positive = number.positive('Give a number above 0');
const share = positive.max(100, 'Give a percentage up to 100');

export const LONGEST_DAYS = 365;

export const inquirySchema = z
  .strictObject({
    experiment: keySchema.describe('Supplies the metric, unit, traffic, weights and number of goals.'),
    metric: keySchema.describe('Its baseline is measured on recent events.'),
    effect: number
      .refine((percent) => percent !== 0, 'The change to look for cannot be 0')
      .describe('The smallest change worth finding, in percent of the baseline.'),
    days: positive
      .int()
      .max(LONGEST_DAYS)
      .describe('In place of `effect`: asks what this many days can find.'),
    rate: positive.lt(100, 'Give a percentage below 100').describe('A typed baseline, in percent.'),
    mean: number.describe('A typed baseline, with `deviation`.'),
    deviation: positive.describe("The standard deviation of a unit's value."),
    dailyUnits: positive.describe('New units a day, in place of the measured ones.'),
    unit: keySchema,
    trigger: lineSchema.describe('The event at which units are exposed. By default, any.'),
    audience: share.describe('The percentage of those units that are in the audience.'),
    traffic: share,
    weights: z
      .array(positive)
      .min(2, 'Give two or more weights')
      .max(100)
      .describe("The control's comes first."),
    goals: positive.int().max(50).describe('How many goals share the evidence.'),
    power: number
      .min(50, 'Give a percentage from 50 to 99')
      .max(99, 'Give a percentage from 50 to 99')
      .describe('The chance to find the effect if it is there, in percent. By default, 80.'),
    varianceReduction: z.boolean(),
  })
  .partial()
  .superRefine(({ effect, days, rate, mean, deviation }, context) => {
    const fault = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    if ((effect === undefined) === (days === undefined))
      fault('effect', 'Give either the change to look for, in percent, or the days that you have');
    if (rate !== undefined && (mean ?? deviation) !== undefined)
      fault('rate', 'Give either a rate, or a mean and its deviation');
    else if ((mean === undefined) !== (deviation === undefined))
      fault(mean === undefined ? 'mean' : 'deviation', 'Give both the mean and its standard deviation');
  });

const baselineSchema = z.object({
  isRate: z.boolean(),
  mean: z.number(),
  deviation: z.number().describe('Of one unit, after any variance reduction.'),
  measured: z
    .object({ units: z.int(), days: z.int() })
    .nullable()
    .describe('What it was measured on. Null if it was typed.'),
});

export const forecastSchema = z.object({
  summary: z.string(),
  notes: z.array(z.string()),
  effect: z.number().describe('In percent of the baseline.'),
  units: z.int().describe("Over all variants: what goes into the experiment's `plan`."),
  days: z.int().nullable().describe('Until the final look. Null if unknown, or more than a year.'),
  comparisons: z.int(),
  baseline: baselineSchema,
});

export type Inquiry = z.output<typeof inquirySchema>;
export type Baseline = z.output<typeof baselineSchema>;
export type Forecast = z.output<typeof forecastSchema>;
