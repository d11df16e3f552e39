import { EntitySchema } from 'typeorm';

export interface Applied {
  projectId: number;
  /** Such as `metric bought` or `experiment production/checkout`. */
  item: string;
  fingerprint: string;
}

/** Each definition as the last apply left it. */
export const AppliedEntity = new EntitySchema<Applied>({
  name: 'applied_definitions',
  columns: {
    projectId: { type: 'integer', name: 'project_id', primary: true },
    item: { type: 'text', primary: true },
    fingerprint: { type: 'text' },
  },
});
