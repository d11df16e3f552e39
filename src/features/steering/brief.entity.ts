import { EntitySchema } from 'typeorm';
import type { Brief } from './steering.schemas.js';

/** What a result follows from, besides the time. */
export interface Basis {
  /** A digest of the experiment's version and its metrics. */
  definition: string;
  position: number;
}

/** An experiment's latest computed result, as a list shows it. */
export interface BriefRow extends Basis {
  experimentId: number;
  /** When time alone may have changed it. */
  expiresAt: Date | null;
  content: Brief;
}

export const BriefEntity = new EntitySchema<BriefRow>({
  name: 'briefs',
  columns: {
    experimentId: { type: 'integer', name: 'experiment_id', primary: true },
    definition: { type: 'text' },
    position: { type: 'double precision' },
    expiresAt: { type: 'timestamptz', name: 'expires_at', nullable: true },
    content: { type: 'json' },
  },
});
