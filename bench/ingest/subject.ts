import type { Target } from './load.js';

/** A running server whose store is preloaded. */
export interface Subject extends Target {
  pid: number;
  /** Stops the server and answers a query over what it stored. */
  finish(sql: string): Promise<unknown>;
  remove(): Promise<void>;
}
