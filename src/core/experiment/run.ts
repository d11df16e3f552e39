import { z } from 'zod';
import { switchbackSchema } from './options.js';
import { takenStepSchema } from './ramp.js';

const instant = z.iso.datetime();

const spanSchema = z.object({ from: z.int(), to: z.int() });

/** Slots `from` (inclusive) to `to` (exclusive), with one weight for each of the run's variants. */
export const allocationSchema = z.object({
  id: z.int().describe('Counts from 1 within the run.'),
  from: z.int(),
  to: z.int(),
  weights: z.array(z.number()),
  openedAt: instant,
});

/** The final look is the first analysis at or after either bound. */
export const planSchema = z
  .strictObject({
    units: z.int().min(2).optional().describe('The planned number of units, over all variants.'),
    date: z
      .union(
        [z.iso.datetime({ offset: true }), z.iso.date()],
        'Give a day or a time, such as 2027-03-01 or 2027-03-01T09:00:00+01:00',
      )
      .optional()
      .describe('The planned end. A day alone means its start in UTC.'),
  })
  .refine((plan) => plan.units !== undefined || plan.date !== undefined, 'Give units, a date or both');

const harmSchema = z.object({
  at: instant,
  breaches: z.array(z.object({ metric: z.string(), variant: z.string() })),
  reason: z.string(),
});

/** One randomisation of an experiment. A restart begins the next, which is analysed apart. */
export const runSchema = z.object({
  number: z.int().describe('Counts from 1.'),
  salt: z.string(),
  unit: z.string(),
  variants: z.array(z.string()),
  control: z.string(),
  sticky: z.boolean().optional().describe('Whether its assignments are stored.'),
  layer: z.string().optional(),
  holdout: z.boolean().optional(),
  heldOutBy: z.array(z.string()).optional(),
  switchback: switchbackSchema.optional(),
  allocations: z
    .array(allocationSchema)
    .describe(
      'Every slot ever opened, whether or not it is open now. In a sticky run each replaces the one before.',
    ),
  layerSlots: z
    .array(spanSchema)
    .optional()
    .describe("The layer's slots that stand for its own, in the order in which it took them."),
  plan: planSchema.nullable().describe('The plan when the run started.'),
  planChanged: z.boolean().describe('Changing the plan during a run forfeits its final look.'),
  startedAt: instant,
  pauses: z.array(z.object({ from: instant, to: instant })).describe('The pauses that were resumed.'),
  endedAt: instant.nullable().describe('When it stopped, was restarted, or entered the current pause.'),
  ramped: z.array(takenStepSchema).optional().describe('The steps of its ramp that were taken.'),
  harms: z.array(harmSchema).optional().describe('Each time that it paused itself, and why.'),
});

export type Span = z.output<typeof spanSchema>;
export type Allocation = z.output<typeof allocationSchema>;
export type Plan = z.output<typeof planSchema>;
export type Run = z.output<typeof runSchema>;
