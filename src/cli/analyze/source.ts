/** The file's rows in SQL: `variant`, with `--unit` also `unit`, and a DOUBLE for each metric. */
export interface Source {
  view: string;
  /** The columns of the metrics that may hold nothing but 0 and 1. */
  binary: readonly string[];
  /** A typical value for each metric's column, where the rows are best read only once. */
  centres?: Readonly<Record<string, number>>;
  notes: readonly string[];
}
