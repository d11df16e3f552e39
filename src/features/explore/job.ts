import type { Pipeline } from '../../core/pipeline/stages.js';
import type { Need } from '../../core/query/need.js';
import {
  type CheckRequest,
  type Explanation,
  type QueryRequest,
  type Route,
  routes,
} from './queries.schemas.js';
import type { Scope } from './scope.js';

/** A request whose options may be left out. */
export type Request = CheckRequest & Partial<QueryRequest>;

/** One statement of a query. */
export type Step = Explanation['steps'][number] & {
  readonly needs: readonly Need[];
  /** Of its longest attempt. */
  tookMs: number;
  waitedMs: number;
};

/** One query, from its arrival to its answer. */
export interface Job {
  readonly scope: Scope;
  readonly request: Request;
  readonly startedAt: Date;
  /** Since it started, to a tenth. */
  readonly elapsedMs: () => number;
  /** Its reason is the Refusal to answer with. */
  readonly signal: AbortSignal;
  readonly steps: Step[];
  parsed?: Pipeline;
  /** How many rows it gave. */
  rows?: number;
  /** How far its statement is, while one runs. */
  progress?: (() => number) | undefined;
}

/** The dearest that any of its statements took. */
export function routeOf({ steps }: Job): Route | undefined {
  // A look at a row or two before the real work, as a funnel takes, does not make the query a raw one.
  const main = steps.some(({ needs }) => needs.length > 0)
    ? steps.filter(({ needs }) => needs.length > 0)
    : steps;
  return routes.findLast((route) => main.some((step) => step.route === route));
}
