import { Injectable } from '@nestjs/common';
import type { Need } from '../../core/query/need.js';
import type { Relation } from '../../core/query/relation.js';
import type { Environment } from '../team/index.js';

export interface Routed {
  readonly plan: Relation;
  readonly route: 'rollup' | 'raw';
  readonly reason: string;
}

@Injectable()
export class Accelerator {
  /** The roll-ups that the routed plan reads are kept until `work` ends. With `counts` false it is not a use of them. */
  use<Result>(plan: Relation, work: (routed: Routed) => Promise<Result>, counts = true): Promise<Result> {
    void counts;
    return work({ plan, route: 'raw', reason: 'No roll-up holds what it reads.' });
  }

  /** Tells the planner of one statement in the query log. `needs` are those of its plan before it was routed. */
  observe(
    environment: Pick<Environment, 'id'>,
    needs: readonly Need[],
    tookMs: number,
    route: Routed['route'] | 'cache',
    at = Date.now(),
  ): void {
    void [environment, needs, tookMs, route, at];
  }
}
