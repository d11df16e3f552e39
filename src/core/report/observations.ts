import type { Sample } from '../stats/moments.js';
import type { Mode } from '../stats/regime.js';
import type { Health, MetricReport } from './schema.js';

export type Goal = Pick<MetricReport, 'key' | 'type' | 'direction'> & { name?: string };

/** One variant in one period. */
export interface Cell {
  units: number;
  /** One for each goal, in order: counts for a proportion, moments for a mean. A missing one is empty. */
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
