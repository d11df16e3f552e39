import { EntitySchema } from 'typeorm';
import type { DatasetDefinition } from '../../../core/dataset/definition.js';

export const DatasetEntity = new EntitySchema<{
  projectId: number;
  key: string;
  definition: DatasetDefinition;
}>({
  name: 'datasets',
  columns: {
    projectId: { type: 'integer', name: 'project_id', primary: true },
    key: { type: 'text', primary: true },
    definition: { type: 'json' },
  },
});
