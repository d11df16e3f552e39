import { z } from 'zod';
import { breakdownQuerySchema } from '../breakdowns/breakdowns.schemas.js';

export const reportQuerySchema = breakdownQuerySchema.partial();

export const workingsSchema = z.object({
  run: z.int(),
  sql: z
    .string()
    .describe("The DuckDB query that gives the result's counts and moments from the stored events."),
  file: z.string().describe('The name of the per-unit file.'),
  command: z.string().nullable().describe('Computes the result from that file. Null if there is no metric.'),
});

export type ReportQuery = z.output<typeof reportQuerySchema>;
export type Workings = z.output<typeof workingsSchema>;
