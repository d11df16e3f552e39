import type { Need, Slice } from '../query/need.js';
import type { Columns, Relation } from '../query/relation.js';

/** The rows that a roll-up is made of. It only answers needs of the same origin. */
export type Origin = Pick<Slice, 'store' | 'time' | 'timeZone'>;

export interface Supply {
  /** May hold needs of its own, such as for the part days at a period's ends, which are supplied in their turn. */
  readonly relation: Relation;
  /**
   * About how many nanoseconds each of the roll-up's rows in the period takes: 2 for a column that is read, and 40 for
   * a place in a large hash table.
   */
  readonly effort: number;
  /** Set if all its rows are read, however short the period. */
  readonly readsAll?: boolean;
}

/**
 * A way to keep a store's rows so that some needs are met faster. A `Shape` says what one roll-up keeps. It is plain
 * data, and equal shapes must be equal as JSON.
 *
 * Arrivals are folded a batch at a time and the results appended, so one day or one unit may be in any number of rows.
 */
export interface Kind<Shape = unknown> {
  /** Stored with each roll-up. Give a new one when what is stored changes, and the old roll-ups are dropped. */
  readonly name: string;
  /** Shapes that would meet this need and others like it, whatever their constants and periods. */
  propose(need: Need): Shape[];
  /** A shape that meets the needs of both. */
  merge(one: Shape, other: Shape): Shape | undefined;
  /** For people: "Totals by day, event and properties.country". */
  describe(shape: Shape): string;
  /** What it reads of each stored row. Roll-ups that are folded together share one reading of the JSON. */
  inputs(shape: Shape, origin: Origin): Columns;
  /** Its rows for some arrivals, which have the columns of `inputs`. No column may be called `batch`. */
  fold(shape: Shape, arrivals: Relation): Relation;
  /** The same columns in fewer rows, or the same rows to have them sorted as a whole. Runs once it is built, and when it has grown by half. */
  compact?(shape: Shape, rows: Relation): Relation;
  /** An input that is also a column. Rows that differ in it never merge, so a share of its values can be compacted or sized alone. */
  readonly partition?: string;
  /** The columns that each batch is sorted by, so that a filter on them skips blocks. */
  order(shape: Shape): string[];
  /** `rows` are current: those that are stored, and the fold of every later arrival. */
  supply(shape: Shape, need: Need, rows: Relation): Supply | undefined;
}
