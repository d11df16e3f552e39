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
}

/** Slots `from` (inclusive) to `to` (exclusive), with one boundary for each variant. */
export interface AllocationConfig {
  id: number;
  from: number;
  to: number;
  boundaries: number[];
}
