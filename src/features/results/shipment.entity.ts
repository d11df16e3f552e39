import { EntitySchema } from 'typeorm';
import type { Definition } from '../../core/experiment/definition.js';
import type { Metric } from '../../core/metric/definition.js';
import type { Tally } from '../../core/query/experiment/tally.js';
import type { Result } from './results.schemas.js';

/** All that a study reads and that can change after its run has ended. */
export interface Inputs {
  settings: Pick<Definition, 'goals' | 'guardrails' | 'exploratory' | 'varianceReduction'>;
  metrics: Metric[];
  isPublic: boolean;
  idPlaces: [unit: string, place: string][];
  /** The last arrival that counts. Without it, all do. */
  position?: number;
}

/** A run that was shipped. Its inputs keep charts, breakdowns and exports in step with its frozen tally. */
export interface Shipment {
  experimentId: number;
  run: number;
  decision: NonNullable<Result['shipped']>;
  inputs: Inputs;
  tally: Tally;
}

export const ShipmentEntity = new EntitySchema<Shipment>({
  name: 'shipments',
  columns: {
    experimentId: { type: 'integer', name: 'experiment_id', primary: true },
    run: { type: 'integer', primary: true },
    decision: { type: 'json' },
    inputs: { type: 'json' },
    tally: { type: 'json' },
  },
});
