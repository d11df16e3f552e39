import { EntitySchema } from 'typeorm';
import type { Metric } from '../../core/metric/definition.js';

export const MetricEntity = new EntitySchema<{ projectId: number; key: string; definition: Metric }>({
  name: 'metrics',
  columns: {
    projectId: { type: 'integer', name: 'project_id', primary: true },
    key: { type: 'text', primary: true },
    definition: { type: 'json' },
  },
});
