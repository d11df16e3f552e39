import type { Json } from './json.js';
import type { DecisionConfig, Expression, SegmentConfig } from './rules/tree.js';

/** The compiled configuration: what `/v1/config` serves and `liftgate compile` writes. */
export interface Config {
  format: 1;
  experiments: ExperimentConfig[];
  decisions: DecisionConfig[];
  segments: SegmentConfig[];
}

export interface ExperimentConfig {
  key: string;
  version: number;
  status: 'draft' | 'running' | 'paused' | 'stopped';
  /** Whether a client key may ask for it. */
  public: boolean;
  /** The context attribute that holds the unit's id. */
  unit: string;
  /** Units for which this is not true get the control. */
  audience: Expression | null;
  salt: string;
  run: number;
  variants: { key: string; value: Json }[];
  control: string;
  /** The variant that everyone gets once the experiment is stopped. */
  chosen: string | null;
  forced: { unit: string; variant: string }[];
  /** The context attributes that its exposures carry. */
  dimensions?: string[];
  /** The open slots only. */
  allocations: AllocationConfig[];
  /** Present if units keep their stored variant. `replaced` has recent weights, which only the server reads. */
  sticky?: { replaced: { until: number; allocations: AllocationConfig[] }[] };
  /** Its salt gives the slot, in place of the experiment's. `slots` are those that the experiment owns. */
  layer?: { key: string; salt: string; slots: { from: number; to: number }[] };
  /** Whether others may name it in `heldOutBy`. */
  holdout?: boolean;
  /** While one of these experiments runs, the units in its control get the control here. */
  heldOutBy?: string[];
  switchback?: SwitchbackConfig;
}

export interface SwitchbackConfig {
  blockMinutes: number;
  /** The context attribute that names the region, if regions switch separately. */
  region: string | null;
}

/** Slots `from` (inclusive) to `to` (exclusive), with one boundary for each variant. */
export interface AllocationConfig {
  id: number;
  from: number;
  to: number;
  boundaries: number[];
}
