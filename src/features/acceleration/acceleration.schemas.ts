import { z } from 'zod';
import { FAST_MS } from './upkeep.js';

export const planRequestSchema = z
  .strictObject({
    fastMs: z
      .number()
      .min(0)
      .default(FAST_MS)
      .describe('Queries that take less from raw rows are left alone.'),
  })
  .prefault({});

export type PlanRequest = z.output<typeof planRequestSchema>;

const rollupSchema = z.object({
  id: z.string(),
  kind: z.string(),
  store: z.string().describe('The stored rows that it is made of, such as `events`.'),
  description: z.string(),
  status: z.enum(['building', 'ready']),
  rows: z.number(),
  bytes: z.number(),
  covered: z.number().describe('The stored rows that are folded into it.'),
  pending: z.number().describe('Those that were not at the last look. Queries read them raw.'),
  upkeepMs: z.number().describe('Spent building it and keeping it up.'),
  uses: z.number(),
  savedMs: z
    .number()
    .describe('The estimated time of its queries on raw rows, less the time that they took.'),
  createdAt: z.iso.datetime(),
  usedAt: z.iso.datetime().nullable(),
});

export const accelerationSchema = z.object({
  budgetBytes: z.number().describe('For all environments together.'),
  usedBytes: z.number().describe('By all environments together.'),
  plannedAt: z.iso
    .datetime()
    .nullable()
    .describe('Null if the planner has not run since the server started.'),
  rollups: z.array(rollupSchema),
});

export type Acceleration = z.output<typeof accelerationSchema>;
