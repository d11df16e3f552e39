import { z } from 'zod';
import { boardSchema, choiceSchema, versionSchema } from '../../core/board/definition.js';
import { viewerSchema } from '../../core/dataset/viewer.js';
import { lineSchema } from '../../core/text.js';

export const boardEditSchema = boardSchema.omit({ key: true }).extend({
  version: versionSchema,
});

export const boardViewSchema = z.object({ ...boardSchema.shape, version: z.int() }).meta({ id: 'Board' });

export const searchSchema = z.strictObject({
  search: lineSchema.optional().describe('Only texts that contain this, in any case.'),
  range: choiceSchema.shape.range,
});

/** Of a link or an e-mail. */
export const readerSchema = viewerSchema
  .nullable()
  .prefault({})
  .describe("Whom it is computed for. The datasets' own row filters and masks hold unless it is null.");

export type BoardEdit = z.output<typeof boardEditSchema>;
export type BoardView = z.output<typeof boardViewSchema>;
export type Search = z.output<typeof searchSchema>;
