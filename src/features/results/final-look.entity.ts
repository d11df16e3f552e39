import { EntitySchema } from 'typeorm';
import type { StudiedMetric } from '../../core/query/experiment/study.js';
import type { Observed } from '../../core/query/experiment/tally.js';

/** The counts and moments are kept rather than the report, whose shape and wording may change. */
export interface FinalLook {
  experimentId: number;
  run: number;
  takenAt: Date;
  observed: Observed;
  /** How many goal events it counted. */
  events: number;
  /** As they were defined then. */
  metrics: readonly StudiedMetric[];
}

export const FinalLookEntity = new EntitySchema<FinalLook>({
  name: 'final_looks',
  columns: {
    experimentId: { type: 'integer', name: 'experiment_id', primary: true },
    run: { type: 'integer', primary: true },
    takenAt: { type: 'timestamptz', name: 'taken_at' },
    observed: { type: 'json' },
    events: { type: 'double precision' },
    metrics: { type: 'json' },
  },
});
