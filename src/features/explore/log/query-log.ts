import {
  type BeforeApplicationShutdown,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { Refusal } from '../../../core/refusal.js';
import { Outbox } from '../../../infra/database/outbox.js';
import { Turnstile } from '../../../infra/warehouse/turnstile.js';
import { Accelerator } from '../../acceleration/index.js';
import { Catalog } from '../../catalog/index.js';
import { ENVIRONMENT_REMOVED } from '../../team/index.js';
import type { Job } from '../job.js';
import { entryOf, type Kind, type Observed, observedIn } from './entry.js';
import { logModel } from './log-dataset.js';
import { LogStore } from './log-store.js';

const FLUSH_AFTER_MS = 2000;
const PRUNE_EVERY_MS = 3_600_000;
/** The characters that may wait. Past it, queries go on and are not logged. */
const CAPACITY = 32 * 2 ** 20;

/** Keeps every query, without making it wait, as the dataset `queries`, and tells the planner of roll-ups about it. */
@Injectable()
export class QueryLog implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly logger = new Logger(QueryLog.name);
  private readonly writes = new Turnstile(1);
  private readonly active = new Set<number>();
  private readonly removed = new Set<number>();
  private readonly buffer: string[] = [];
  private load = 0;
  private flushes = 0;
  private prunedAt = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: LogStore,
    private readonly accelerator: Accelerator,
    catalog: Catalog,
    outbox: Outbox,
  ) {
    const description = 'The queries of the last 30 days, with the route and the time that each took.';
    const version = (): Promise<number> => this.flush().then(() => this.flushes);
    catalog.register({ datasets: (id) => [{ model: logModel(id), description, builtIn: true, version }] });
    outbox.subscribe(ENVIRONMENT_REMOVED, async (id) => {
      this.removed.add(id);
      this.active.delete(id);
      await this.flush();
      await store.remove(id);
    });
  }

  async onApplicationBootstrap(): Promise<void> {
    try {
      for (const { environment_id, time, statements } of await this.store.recent())
        this.observe(environment_id, observedIn(statements), time);
    } catch (error) {
      this.logger.error(error);
    }
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.flush().catch((error: unknown) => this.logger.error(error));
  }

  /** Those that have been queried of late. */
  get environments(): ReadonlySet<number> {
    return this.active;
  }

  /** Logs the job once `work` ends, however it does. */
  async record<Result>(job: Job, kind: Kind, work: Promise<Result>): Promise<Result> {
    let outcome = 'ok';
    try {
      return await work;
    } catch (error) {
      outcome = error instanceof Refusal ? error.code : 'error';
      throw error;
    } finally {
      const { id } = job.scope.environment;
      if (!this.removed.has(id)) this.hold(entryOf(job, kind, outcome));
      this.observe(id, job.steps, job.startedAt);
    }
  }

  private observe(id: number, statements: readonly Observed[], at: Date): void {
    if (this.removed.has(id)) return;
    this.active.add(id);
    for (const { needs, tookMs, route } of statements)
      this.accelerator.observe({ id }, needs, tookMs, route, at.getTime());
  }

  private hold(entry: string): void {
    // What cannot be stored stays, and is tried again after the next query.
    this.timer ??= setTimeout(
      () => void this.flush().catch((error) => this.logger.error(error)),
      FLUSH_AFTER_MS,
    ).unref();
    if (this.load + entry.length > CAPACITY) return;
    this.buffer.push(entry);
    this.load += entry.length;
  }

  private flush(): Promise<void> {
    return this.writes.run(async () => {
      clearTimeout(this.timer);
      this.timer = undefined;
      const count = this.buffer.length;
      if (count === 0) return;
      await this.store.append(this.buffer.slice(0, count));
      for (const { length } of this.buffer.splice(0, count)) this.load -= length;
      this.flushes++;
      if (Date.now() - this.prunedAt < PRUNE_EVERY_MS) return;
      this.prunedAt = Date.now();
      await this.store.prune();
    });
  }
}
