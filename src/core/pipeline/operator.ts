import type { Frame, Rows, World } from './rows.js';
import type { Call, Formula, Named } from './stages.js';
import type { Table } from './table.js';

/** What an operator can call on. */
export interface Bench {
  readonly world: World;
  readonly formula: (text: string) => Formula;
  readonly dataset: (key: string) => Rows;
  /** Runs a plan. It is refused past the limit on rows, never cut short. */
  readonly fetch: (rows: Rows) => Promise<Table>;
  /** Makes computed rows, or a plan's, the input of further stages. A table keeps its order. */
  readonly rowsOf: (made: Table | Frame) => Rows;
  /** Tells the reader something about the answer. */
  readonly notice: (message: string) => void;
}

/** A stage that is written `name(arguments) by fields`. */
export interface Operator {
  readonly name: string;
  readonly signature: string;
  readonly description: string;
  readonly apply: (input: Rows, call: Call, by: readonly Named[], bench: Bench) => Rows | Promise<Rows>;
}
