import type { Estimand } from '../stats/method.js';
import type { Sample } from '../stats/moments.js';
import type { Mode } from '../stats/regime.js';
import type { Health, MetricReport } from './schema.js';

/** A metric of any role, as an experiment uses it. */
export interface Goal extends Estimand, Pick<MetricReport, 'key' | 'direction'> {
  name?: string;
  /** `goal` by default. */
  role?: MetricReport['role'];
  /** The harm that a guardrail tolerates, as a fraction of the control. */
  margin?: number | null;
  /** The names of the samples' covariates, in order. */
  covariates?: readonly string[];
  /** What the values were capped at. */
  cap?: number | null;
  /** Units still inside their window, which the samples leave out. */
  pending?: number;
}

/** One variant in one period. */
export interface Cell {
  units: number;
  /** One for each goal, in order. It may cover fewer than `units`, and a missing one is empty. */
  samples: readonly Sample[];
}

/** The units that were assigned under one set of weights. Both lists follow the order of the variants. */
export interface Period {
  weights: readonly number[];
  cells: readonly Cell[];
}

/** Everything that a report is computed from. */
export interface Observations {
  variants: readonly string[];
  control: string;
  goals: readonly Goal[];
  periods: readonly Period[];
  crossovers: number;
  unknownVariants: Health['unknownVariants'];
  mode: Mode;
  /** Over all variants. */
  plannedUnits?: number;
  /** No more units will come, so the summary does not ask the reader to wait. */
  ended?: boolean;
}
