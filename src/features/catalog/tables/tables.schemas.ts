import { z } from 'zod';
import { fieldTypes } from '../../../core/dataset/model.js';
import { typedUploadQuerySchema } from '../../imports/index.js';

export const tableImportSchema = typedUploadQuerySchema.omit({ id: true }).extend({
  append: z.stringbool().default(false).describe("Add the rows to the table's own, by column name."),
});

const columnSchema = z.object({
  name: z.string(),
  type: z.enum(fieldTypes),
  unique: z.boolean().describe('Whether no two rows share a value.'),
});

export const tableViewSchema = z
  .object({
    key: z.string(),
    rows: z.int(),
    columns: z.array(columnSchema),
    file: z.string(),
    importedAt: z.iso.datetime(),
  })
  .meta({ id: 'ImportedTable' });

export type TableImport = z.output<typeof tableImportSchema>;
export type TableView = z.output<typeof tableViewSchema>;
