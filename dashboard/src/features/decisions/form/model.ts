import type { OperatorName } from './operators';

export interface Comparison {
  attribute: string;
  operator: OperatorName;
  /** As typed. An operator that takes one value uses the first. */
  values: string[];
  /** Without it, values are numbers if they all look like numbers. */
  type?: 'text' | 'number';
}

/** What no row can show stays as it was written. */
export type Test = Comparison | { formula: string };

export interface Result {
  kind: 'text' | 'number' | 'boolean' | 'experiment' | 'formula';
  text: string;
}

export interface Ending {
  /** Its comments, without their slashes. */
  note: string;
  result: Result;
}

export interface Card extends Ending {
  join: 'and' | 'or';
  tests: Test[];
  /** Its `if … then …` as it was written, until that is edited. */
  source?: string;
}

/** Rules as the form shows them. */
export interface Form {
  /** The lets, and the comments before and among them, as written. */
  head: string;
  cards: Card[];
  otherwise: Ending;
}
