import { z } from 'zod';
import { trafficSchema } from './traffic.js';

const stepSchema = z.strictObject({
  at: z.iso.datetime({ offset: true, error: 'Give a time with its zone, such as 2027-03-01T09:00:00+01:00' }),
  traffic: trafficSchema,
});

export const rampSchema = z
  .array(stepSchema)
  .max(100)
  .superRefine((steps, context) => {
    for (const [position, { at }] of steps.entries()) {
      if (Date.parse(at) <= Date.parse(steps[position - 1]?.at ?? '')) {
        context.addIssue({
          code: 'custom',
          path: [position, 'at'],
          message: 'Give a time after that of the step before',
        });
      }
    }
  })
  .describe('Scheduled changes of traffic, earliest first. A change of traffic without it empties it.');

export const takenStepSchema = z.object({
  at: z.string().describe('The time of the step.'),
  from: z.number(),
  to: z.number(),
  refusal: z.string().optional().describe('Why the traffic stayed as it was.'),
});

export type RampStep = z.output<typeof stepSchema>;
export type TakenStep = z.output<typeof takenStepSchema>;
