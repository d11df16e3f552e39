import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Settings } from '../../infra/config/settings.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Loop } from '../../infra/jobs/loop.js';
import type { Environment } from '../team/index.js';
import { Briefs, changeSince, type Standing } from './briefs.js';
import { Fleet } from './fleet.js';
import { Refresh } from './refresh.js';
import type { ListedBrief } from './steering.schemas.js';

/** After each refresh it rests this many times as long, which leaves ingest and serving three quarters of the time. */
const REST = 3;
const RETRY_MS = 60_000;
const ENDED_PER_ROUND = 5;
/** Late events grow rarer, so a run that ended ten days ago is refreshed once a day. */
const ENDED_SLOWDOWN = 10;

const computedAt = ({ stored }: Standing): number => (stored ? Date.parse(stored.content.asOf) : 0);

/** Keeps every experiment's result fresh, one at a time, in rounds. */
@Injectable()
export class Refresher extends Loop {
  private readonly failures = new Map<number, { at: number; definition: string }>();
  private queue: Standing[] = [];
  private restUntil = 0;
  private nextRoundAt: number;

  constructor(
    link: DatabaseLink,
    private readonly settings: Settings,
    private readonly host: HttpAdapterHost,
    private readonly fleet: Fleet,
    private readonly briefs: Briefs,
    private readonly refresh: Refresh,
  ) {
    super(link);
    this.nextRoundAt = performance.now() + settings.refreshMs;
  }

  /** Computes nothing, but brings the next round forward if a brief is missing. */
  async list(environment: Environment): Promise<ListedBrief[]> {
    const now = new Date();
    const standings = await this.briefs.standings(await this.fleet.of(environment));
    const listed = standings.map((standing) => {
      const { experiment, stored } = standing;
      const change = changeSince(standing, now.getTime());
      const failed = this.failures.has(experiment.id);
      const content = stored?.content.run === experiment.runs.at(-1)?.number ? stored?.content : undefined;
      const latest = content && change === null ? { ...content, asOf: now.toISOString() } : content;
      return { experiment: experiment.key, latest: latest ?? null, refreshing: change === 'definition' && !failed, failed };
    });
    if (listed.some(({ refreshing }) => refreshing)) {
      this.nextRoundAt = 0;
      this.wake();
    }
    return listed;
  }

  protected async step(): Promise<number> {
    // Until the server listens, it may still be seeding data that a final look must not see half of.
    if (!this.host.listening) return 200;
    const started = performance.now();
    const wait = Math.max(this.restUntil, this.queue.length > 0 ? 0 : this.nextRoundAt) - started;
    if (wait > 0) return wait;

    const standing = this.queue.shift();
    if (standing) await this.attempt(standing);
    else {
      this.nextRoundAt = started + this.settings.refreshMs;
      this.queue = await this.round();
    }
    this.restUntil = performance.now() + REST * (performance.now() - started);
    return 0;
  }

  /** It takes only a few that are not running, the stalest first, so that running ones never wait for many. */
  private async round(): Promise<Standing[]> {
    const standings = await this.briefs.standings(await this.fleet.list());
    const due = standings.filter((standing) => this.isDue(standing, Date.now()));
    const ended = due.filter(({ experiment }) => experiment.status !== 'running').sort((a, b) => computedAt(a) - computedAt(b));
    return [...due.filter(({ experiment }) => experiment.status === 'running'), ...ended.slice(0, ENDED_PER_ROUND)];
  }

  private isDue(standing: Standing, now: number): boolean {
    const { experiment, basis } = standing;
    const failure = this.failures.get(experiment.id);
    if (failure) return failure.definition !== basis.definition || now - failure.at >= RETRY_MS;
    const change = changeSince(standing, now);
    const endedAt = experiment.runs.at(-1)?.endedAt;
    if (change !== 'events' || !endedAt) return change !== null;
    return (now - computedAt(standing)) * ENDED_SLOWDOWN >= now - Date.parse(endedAt);
  }

  private async attempt(standing: Standing): Promise<void> {
    const { environment, experiment, basis } = standing;
    try {
      await this.refresh.run(standing);
      this.failures.delete(experiment.id);
    } catch (error) {
      this.failures.set(experiment.id, { at: Date.now(), definition: basis.definition });
      this.logger.error(`${environment.project.key}/${environment.key}/${experiment.key} could not be refreshed: ${String(error)}`);
    }
  }
}
