import { EntitySchema } from 'typeorm';
import type { Segment } from '../../core/segment/definition.js';

export const SegmentEntity = new EntitySchema<{
  environmentId: number;
  key: string;
  version: number;
  definition: Segment;
}>({
  name: 'segments',
  columns: {
    environmentId: { type: 'integer', name: 'environment_id', primary: true },
    key: { type: 'text', primary: true },
    version: { type: 'integer' },
    definition: { type: 'json' },
  },
});
