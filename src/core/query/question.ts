import type { Row } from './moments.js';
import type { Relation } from './relation.js';

/** A plan, and how to read the rows that it returns. */
export interface Question<Answer> {
  readonly plan: Relation;
  readonly read: (rows: readonly Row[]) => Answer;
}
