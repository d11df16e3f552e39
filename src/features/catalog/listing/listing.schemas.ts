import { z } from 'zod';
import { fieldTypes } from '../../../core/dataset/model.js';

const usedBy = z.array(
  z.object({
    kind: z.string().describe('Such as `metric`, `experiment`, `board` or `dataset`.'),
    key: z.string(),
  }),
);

const fieldViewSchema = z
  .object({
    path: z.string().describe('As a formula writes it.'),
    type: z.enum(fieldTypes).describe('Of a property, the type that it has mostly had of late.'),
    role: z.enum(['dimension', 'measure']).describe('A `measure` is a named formula over many rows.'),
    description: z.string(),
    formula: z.string().optional(),
    joined: z.string().optional().describe('The joined dataset that it belongs to.'),
    usedBy,
  })
  .meta({ id: 'CatalogField' });

const datasetViewSchema = z
  .object({
    key: z.string(),
    description: z.string(),
    builtIn: z.boolean(),
    from: z.string().nullable().describe('Null if it is built in, or an imported table.'),
    time: z.string().nullable(),
    units: z.record(z.string(), z.string()),
    fields: z.array(fieldViewSchema),
    faults: z.array(z.string()).describe('What is wrong with its definition in this environment.'),
    usedBy,
  })
  .meta({ id: 'CatalogDataset' });

export const catalogViewSchema = z.object({ datasets: z.array(datasetViewSchema) }).meta({ id: 'Catalog' });

export type FieldView = z.output<typeof fieldViewSchema>;
export type DatasetView = z.output<typeof datasetViewSchema>;
export type CatalogView = z.output<typeof catalogViewSchema>;
