import { z } from 'zod';
import { lineSchema, paragraphSchema } from '../text.js';

const MOST_COLUMNS = 50;
export const MOST_ROWS = 20_000;

const cells = z.array(paragraphSchema).max(MOST_COLUMNS);

export const tableSchema = z.strictObject({
  hit: z.enum(['first', 'unique', 'collect']),
  inputs: z
    .array(paragraphSchema)
    .max(MOST_COLUMNS)
    .describe(
      'What each column tests, such as `country`. Under an empty one, each cell is a whole condition.',
    ),
  outputs: z
    .array(lineSchema)
    .min(1)
    .max(MOST_COLUMNS)
    .describe('One output is the value itself; several are the fields of an object.'),
  rows: z.array(z.strictObject({ when: cells, then: cells, note: lineSchema.optional() })).max(MOST_ROWS),
  otherwise: cells.describe(
    'The outputs when no row matches. Under `collect` that gives an empty list instead.',
  ),
});

export type Table = z.output<typeof tableSchema>;
