import { EntitySchema } from 'typeorm';

interface Row {
  id: number;
  environmentId: number;
  key: string;
  /** An `Experiment`. */
  state: object;
}

export const ExperimentEntity = new EntitySchema<Row>({
  name: 'experiments',
  columns: {
    id: { type: 'integer', primary: true, generated: true },
    environmentId: { type: 'integer', name: 'environment_id' },
    key: { type: 'text' },
    state: { type: 'json' },
  },
});
