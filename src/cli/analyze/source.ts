import type { Layout } from './layout.js';
import type { Request } from './request.js';

/**
 * The file's rows in SQL: `variant`, with `--unit` also `unit`, a DOUBLE for each of the layout's numbers and a
 * VARCHAR for each of its texts. Unless the request is plain, `place` orders them as the file does.
 */
export interface Source {
  view: string;
  layout: Layout;
  /** The columns of the metrics that may hold nothing but 0 and 1. */
  binary: readonly string[];
  /** A typical value for each number column, where the rows are best read only once. */
  centres?: Readonly<Record<string, number>>;
  notes: readonly string[];
}

/** The columns that are proportions if their values allow it. */
export function possibleProportions({ metrics }: Request, { numbers }: Layout): string[] {
  return numbers
    .filter(({ name }) => metrics.some(({ kind, column }) => kind === 'column' && column === name))
    .map(({ column }) => column);
}
