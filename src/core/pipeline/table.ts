import { z } from 'zod';
import { fieldTypes } from '../dataset/model.js';
import { grains } from '../query/period.js';

export const resultColumnSchema = z.object({
  name: z.string(),
  type: z.enum(fieldTypes).describe('A `time` is ISO 8601 in UTC, and a `date` is written 2026-03-20.'),
  role: z.enum(['dimension', 'measure']),
  grain: z.enum(grains).optional().describe('Set where each value is the start of such a period.'),
  additive: z
    .boolean()
    .optional()
    .describe('Set for a count or a sum, to which a missing group adds nothing.'),
});

export type ResultColumn = z.output<typeof resultColumnSchema>;

/** Only a column of the type `any` holds lists and objects. */
export type Cell = null | boolean | number | string | object;

export interface Table {
  readonly columns: readonly ResultColumn[];
  readonly rows: readonly (readonly Cell[])[];
}
