import type { Interval } from '../effects';

export const CHART_HEIGHT = 250;

export interface Line {
  name: string;
  /** Picks the colour, dash and marker, so that a variant looks the same in every chart. */
  look: number;
  /** One for each label. */
  points: ((Pick<Interval, 'estimate'> & Partial<Interval>) | undefined)[];
}

export interface Plot {
  description: string;
  labels: string[];
  lines: Line[];
  format: (value: number) => string;
  /** The ends of the axis, where the plot would not read well with all of it shown. */
  range?: { min: number; max: number };
  /** The values are whole numbers. */
  counts?: boolean;
  /** What is said of a missing point. */
  gap?: string;
}
