import type { World } from '../../core/pipeline/rows.js';
import type { Environment } from '../team/index.js';

/** Where a query runs, and what the query log says of who asked. */
export interface Scope {
  readonly environment: Environment;
  /** What asked, such as `api` or `board`. */
  readonly source: string;
  /** Who asked, such as an actor's name. */
  readonly by: string;
  /** Takes from it what this asker must not read. */
  readonly narrow?: (world: World) => World;
}
