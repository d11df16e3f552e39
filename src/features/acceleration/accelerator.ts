import { Injectable } from '@nestjs/common';
import type { Need } from '../../core/query/need.js';
import type { Relation } from '../../core/query/relation.js';
import { routeOf, type Use } from '../../core/rollup/route.js';
import type { Environment } from '../team/index.js';
import { Extents } from './extents.js';
import { Shelf } from './shelf.js';
import { FAST_MS, Upkeep } from './upkeep.js';
import { Workload } from './workload.js';

export interface Routed {
  readonly plan: Relation;
  readonly route: 'rollup' | 'raw';
  readonly reason: string;
}

@Injectable()
export class Accelerator {
  constructor(
    private readonly shelf: Shelf,
    private readonly extents: Extents,
    private readonly workload: Workload,
    private readonly upkeep: Upkeep,
  ) {}

  /** The roll-ups that the routed plan reads are kept until `work` ends. With `counts` false it is not a use of them. */
  async use<Result>(
    raw: Relation,
    work: (routed: Routed) => Promise<Result>,
    counts = true,
  ): Promise<Result> {
    const ready = this.shelf.all().filter((kept) => kept.ready);
    const { plan, uses, reason } = routeOf(raw, ready, this.extents.of);
    if (uses.length === 0) return work({ plan: raw, route: 'raw', reason });
    const startedAt = performance.now();
    const tables = uses.map(({ rollup }) => rollup.table);
    const result = await this.shelf.holding(tables, () => work({ plan, route: 'rollup', reason }));
    if (counts) this.credit(uses, performance.now() - startedAt);
    return result;
  }

  /** Tells the planner of one statement in the query log. `needs` are those of its plan before it was routed. */
  observe(
    environment: Pick<Environment, 'id'>,
    needs: readonly Need[],
    tookMs: number,
    route: Routed['route'] | 'cache',
    at = Date.now(),
  ): void {
    if (route === 'cache' || needs.length === 0) return;
    this.workload.add(environment.id, { needs, tookMs, route, at });
    if (tookMs >= FAST_MS) this.upkeep.noteSlowQuery(environment.id);
  }

  private credit(uses: readonly Use[], tookMs: number): void {
    for (const { rollup, rawMs } of uses) {
      const account = this.shelf.get(rollup.id)?.account;
      if (!account) continue;
      account.uses++;
      account.savedMs += Math.max(0, rawMs - tookMs / uses.length);
      account.usedAt = Date.now();
    }
    this.upkeep.noteUse();
  }
}
