import type { Environment } from '../team/index.js';

/** Where a query runs, and what the query log says of who asked. */
export interface Scope {
  readonly environment: Environment;
  /** What asked, such as `api` or `board`. */
  readonly source: string;
  /** Who asked, such as an actor's name. */
  readonly by: string;
}
