import { z } from 'zod';
import { SLOTS } from '#evaluator';

export const trafficSchema = z
  .number('Give a percentage as a plain number, such as 2.5')
  .min(0, 'Give a percentage from 0 to 100')
  .max(100, 'Give a percentage from 0 to 100')
  .refine((percent) => slotsOf(percent) / 100 === percent, 'Give a percentage in steps of 0.01')
  .describe('The percentage of units that are enrolled.');

export function slotsOf(traffic: number): number {
  return Math.round((traffic / 100) * SLOTS);
}
