import { EntitySchema } from 'typeorm';
import type { Filling } from '../../core/audience/definition.js';
import type { Segment } from '../../core/segment/definition.js';

export const SegmentEntity = new EntitySchema<{
  environmentId: number;
  key: string;
  version: number;
  definition: Segment;
  filling: Filling | null;
}>({
  name: 'segments',
  columns: {
    environmentId: { type: 'integer', name: 'environment_id', primary: true },
    key: { type: 'text', primary: true },
    version: { type: 'integer' },
    definition: { type: 'json' },
    filling: { type: 'json', nullable: true },
  },
});
