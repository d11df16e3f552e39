import { z } from 'zod';
import { editSchema, experimentSchema } from '../../core/experiment/definition.js';

export const updateSchema = editSchema.extend({
  version: z
    .int()
    .optional()
    .describe('The version that was edited. The change is refused if there is a newer one.'),
});

export const restartSchema = updateSchema.omit({ status: true, chosen: true }).default({});

export const experimentViewSchema = z
  .object({ id: z.int(), ...experimentSchema.shape })
  .meta({ id: 'Experiment' });

export type Update = z.output<typeof updateSchema>;
export type Restart = z.output<typeof restartSchema>;
