import type { Baseline } from './schema.js';

/** What recent events tell. */
export interface History {
  /** The distinct units of the last 1, 2, 3... days. Empty without a day of events. */
  reach: readonly number[];
  /** The time of the newest event, if that was over a day ago. */
  endedAt: Date | null;
  metric?: {
    name: string;
    direction: 'increase' | 'decrease';
    /** From a unit's exposure until it counts. */
    waitDays: number;
    /** What an experiment that enrolled for so many days would have measured. Null if it did not vary. */
    baselineOver: (days: number) => Promise<Baseline | null>;
  };
}

export const noHistory: History = { reach: [], endedAt: null };
