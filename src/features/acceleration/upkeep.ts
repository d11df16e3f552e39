import { Injectable } from '@nestjs/common';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Loop } from '../../infra/jobs/loop.js';
import { Turnstile } from '../../infra/warehouse/turnstile.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import { Folder } from './folder.js';
import { Planner } from './planner.js';
import { RollupFile } from './rollup-file.js';
import { Shelf } from './shelf.js';
import { Workload } from './workload.js';

/** A query that takes less from raw rows is left alone. */
export const FAST_MS = 100;

/** Fewer arrivals than this are quicker to read raw in each query than to fold. */
const LEAST_FOLD = 10_000;
const WHILE_IN_USE_MS = 1000;
const IN_USE_FOR_MS = 60_000;

const LULL_MS = 60_000;
const LONGEST_WAIT_MS = 900_000;
const BETWEEN_PLANS_MS = 600_000;
const REVIEW_MS = 6 * 3_600_000;

/** Folds and plans in the background. With no roll-ups and no slow queries it reads nothing. */
@Injectable()
export class Upkeep extends Loop {
  private readonly turn = new Turnstile(1);
  private readonly plannedAt = new Map<number, number>();
  private readonly waiting = new Map<number, { since: number; until: number }>();
  private readonly startedAt = Date.now();
  private usedAt = 0;

  constructor(
    link: DatabaseLink,
    outbox: Outbox,
    workload: Workload,
    private readonly file: RollupFile,
    private readonly shelf: Shelf,
    private readonly folder: Folder,
    private readonly planner: Planner,
  ) {
    super(link);
    outbox.subscribe(ENVIRONMENT_REMOVED, async (environmentId) => {
      workload.forget(environmentId);
      await shelf.load();
      for (const { id } of shelf.all(environmentId)) await shelf.remove(id);
    });
  }

  noteUse(): void {
    const wasIdle = Date.now() - this.usedAt > IN_USE_FOR_MS;
    this.usedAt = Date.now();
    if (wasIdle) this.wake();
  }

  /** A plan waits for a lull, so that it is made for a whole sitting's queries and not for the first few. */
  noteSlowQuery(environmentId: number): void {
    const now = Date.now();
    const since = this.waiting.get(environmentId)?.since ?? now;
    const rested = (this.plannedAt.get(environmentId) ?? 0) + BETWEEN_PLANS_MS;
    const until = Math.max(rested, Math.min(now + LULL_MS, since + LONGEST_WAIT_MS));
    this.waiting.set(environmentId, { since, until });
  }

  lastPlanOf(environmentId: number): number | undefined {
    return this.plannedAt.get(environmentId);
  }

  /** Resolves once the chosen roll-ups are built and hold every arrival. */
  plan(environmentId: number, fastMs: number): Promise<void> {
    return this.turn.run(() => this.planNow(environmentId, fastMs));
  }

  protected async step(): Promise<number> {
    const work = this.turn.run(async () => {
      await this.shelf.load();
      await this.folder.catchUp(LEAST_FOLD);
      for (const environmentId of this.due()) await this.planNow(environmentId, FAST_MS);
    });
    await work.catch((error: unknown) => {
      if (!this.file.isClosing) throw error;
    });
    return Date.now() - this.usedAt < IN_USE_FOR_MS ? WHILE_IN_USE_MS : Infinity;
  }

  private due(): Set<number> {
    const now = Date.now();
    const owners = this.shelf.all().map(({ environmentId }) => environmentId);
    return new Set([
      ...[...this.waiting].flatMap(([id, { until }]) => (until <= now ? [id] : [])),
      ...owners.filter((id) => now - (this.plannedAt.get(id) ?? this.startedAt) > REVIEW_MS),
    ]);
  }

  private async planNow(environmentId: number, fastMs: number): Promise<void> {
    try {
      await this.shelf.load();
      await this.planner.plan(environmentId, fastMs);
    } finally {
      this.waiting.delete(environmentId);
      this.plannedAt.set(environmentId, Date.now());
    }
  }
}
