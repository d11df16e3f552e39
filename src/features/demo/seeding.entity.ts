import { EntitySchema } from 'typeorm';

/** A row says that the demo was seeded to the end. It outlives the project, so that a deleted demo stays deleted. */
export const SeedingEntity = new EntitySchema<{ project: string }>({
  name: 'demo_seedings',
  columns: { project: { type: 'text', primary: true } },
});
