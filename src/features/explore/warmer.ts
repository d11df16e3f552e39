import { Injectable } from '@nestjs/common';
import { Refusal } from '../../core/refusal.js';
import { Settings } from '../../infra/config/settings.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Loop } from '../../infra/jobs/loop.js';
import { Catalog } from '../catalog/index.js';
import { Projects } from '../team/index.js';
import { LogStore } from './log/log-store.js';
import { LOG_DATASET } from './log/log-dataset.js';
import { QueryLog } from './log/query-log.js';
import { Queries } from './queries.js';
import { RunningQueries } from './running-queries.js';

/** The most that one environment's round may take. */
const ROUND_MS = 10_000;
/** A period such as `last 7 days` moves on at midnight. */
const HOUR_MS = 3_600_000;

/**
 * Puts the answers that are asked for again and again into the cache: at the start, and whenever the data has changed
 * and then held still. While it keeps changing, an answer would be out of date before anyone read it.
 */
@Injectable()
export class Warmer extends Loop {
  private readonly states = new Map<number, { seen: string; warmed?: string }>();
  private readonly stopping = new AbortController();

  constructor(
    link: DatabaseLink,
    private readonly settings: Settings,
    private readonly catalog: Catalog,
    private readonly projects: Projects,
    private readonly log: QueryLog,
    private readonly store: LogStore,
    private readonly queries: Queries,
    private readonly running: RunningQueries,
  ) {
    super(link);
  }

  override beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    return super.beforeApplicationShutdown();
  }

  protected async step(): Promise<number> {
    const active = this.log.environments;
    for (const id of this.states.keys()) if (!active.has(id)) this.states.delete(id);
    for (const id of active) {
      const now = await this.stateOf(id);
      const { seen = now, warmed } = this.states.get(id) ?? {};
      const isDue = now === seen && now !== warmed && this.running.isIdle;
      this.states.set(id, { seen: now, warmed: isDue ? now : warmed });
      if (isDue) await this.warm(id);
    }
    return this.settings.refreshMs;
  }

  private async stateOf(environmentId: number): Promise<string> {
    const stored = this.catalog.stored(environmentId).filter(({ model }) => model.key !== LOG_DATASET);
    const versions = await Promise.all(stored.map(({ model }) => this.catalog.version(model.store)));
    return JSON.stringify([Math.floor(Date.now() / HOUR_MS), versions]);
  }

  private async warm(environmentId: number): Promise<void> {
    const requests = await this.store.favourites(environmentId);
    const environment = requests.length > 0 && (await this.projects.environments()).get(environmentId);
    if (!environment) return;
    const deadline = performance.now() + ROUND_MS;
    for (const request of requests) {
      const left = Math.ceil(deadline - performance.now());
      if (left <= 0 || this.stopping.signal.aborted) return;
      const signal = AbortSignal.any([this.stopping.signal, AbortSignal.timeout(left)]);
      await this.queries
        .warm({ environment, source: 'warming', by: 'Liftgate' }, request, signal)
        .catch((error: unknown) => error instanceof Refusal || this.logger.error(error));
    }
  }
}
