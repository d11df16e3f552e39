import { Injectable } from '@nestjs/common';
import type { Filling } from '../../core/audience/definition.js';
import { notFound } from '../../core/refusal.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Loop } from '../../infra/jobs/loop.js';
import { COMPUTED_CHANGED, Profiles } from '../profiles/index.js';
import { SEGMENT_QUERY_CHANGED } from '../segments/index.js';
import { type Actor, Changes, type Environment, Projects } from '../team/index.js';
import { dueAt, type Feed } from './feed.js';
import { Feeds } from './feeds.js';
import { Filler } from './filler.js';

/** Fills each feed when it is new or due, and clears the attributes that are no longer computed. */
@Injectable()
export class Upkeep extends Loop {
  private readonly stopping = new AbortController();
  private nextAt = 0;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    link: DatabaseLink,
    outbox: Outbox,
    private readonly projects: Projects,
    private readonly changes: Changes,
    private readonly profiles: Profiles,
    private readonly feeds: Feeds,
    private readonly filler: Filler,
  ) {
    super(link);
    for (const topic of [COMPUTED_CHANGED, SEGMENT_QUERY_CHANGED])
      outbox.subscribe(topic, () => this.lookAgain());
  }

  override beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    return super.beforeApplicationShutdown();
  }

  async refresh(actor: Actor, environment: Environment, kind: Feed['kind'], key: string): Promise<Filling> {
    const filling = await this.inTurn(async () => {
      const feeds = (await this.feeds.of(environment)).filter((feed) => feed.kind === kind);
      const feed = feeds.find((each) => each.key === key);
      if (!feed)
        throw notFound(
          kind === 'segment' ? 'query-segment' : 'computed-attribute',
          key,
          feeds.map((each) => each.key),
        );
      await this.changes.make(actor, 'configure', (change) =>
        change.record({ action: `${kind}.refreshed`, subject: key, scope: environment }),
      );
      return this.filler.fill(feed, this.stopping.signal);
    });
    this.lookAgain();
    return filling;
  }

  protected async step(): Promise<number> {
    if (Date.now() < this.nextAt) return this.nextAt - Date.now();
    this.nextAt = Infinity;
    try {
      for (const environment of (await this.projects.environments()).values()) {
        const due = await this.inTurn(() => this.tend(environment));
        this.nextAt = Math.min(this.nextAt, due);
      }
    } catch (error) {
      this.nextAt = 0;
      if (!this.stopping.signal.aborted) throw error;
    }
    return Math.max(this.nextAt - Date.now(), 0);
  }

  /** Fills the feed that has waited longest. Resolves to when there may be more to do. */
  private async tend(environment: Environment): Promise<number> {
    const feeds = await this.feeds.of(environment);
    for (const claim of this.profiles.computedIn(environment.id)) {
      const isDefined = feeds.some(
        ({ kind, unit, key }) => kind === 'computed' && unit === claim[0] && key === claim[1],
      );
      if (!isDefined) await this.profiles.compute(environment.id, claim, null);
    }
    const [first] = feeds.sort((a, b) => dueAt(a) - dueAt(b) || 0);
    if (!first || dueAt(first) > Date.now()) return first ? dueAt(first) : Infinity;
    await this.filler.fill(first, this.stopping.signal);
    return 0;
  }

  private lookAgain(): void {
    this.nextAt = 0;
    this.wake();
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
