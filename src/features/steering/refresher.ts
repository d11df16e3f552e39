import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Settings } from '../../infra/config/settings.js';
import { DatabaseLink } from '../../infra/database/database-link.js';
import { Loop } from '../../infra/jobs/loop.js';
import type { Environment } from '../team/index.js';
import { Briefs } from './briefs.js';
import { Fleet } from './fleet.js';
import { Refresh } from './refresh.js';
import { Rota } from './rota.js';
import { changeSince, type Standing } from './standing.js';
import type { ListedBrief } from './steering.schemas.js';

const STARTING_MS = 200;

/** Keeps every experiment's result fresh in the background. */
@Injectable()
export class Refresher extends Loop {
  private readonly rota: Rota;

  constructor(
    link: DatabaseLink,
    { refreshMs }: Settings,
    refresh: Refresh,
    private readonly host: HttpAdapterHost,
    private readonly fleet: Fleet,
    private readonly briefs: Briefs,
  ) {
    super(link);
    this.rota = new Rota(refreshMs, {
      standings: async () => briefs.standings(await fleet.list()),
      refresh: (standing) => refresh.run(standing),
      onFailure: ({ environment: { project, key }, experiment }, error) =>
        this.logger.error(`${project.key}/${key}/${experiment.key} could not be refreshed. ${String(error)}`),
    });
  }

  /** Computes nothing, but brings the next round forward if an experiment or its metrics have changed. */
  async list(environment: Environment): Promise<ListedBrief[]> {
    const now = new Date();
    const standings = await this.briefs.standings(await this.fleet.of(environment));
    const listed = standings.map((standing) => this.listed(standing, now));
    if (listed.some(({ refreshing }) => refreshing)) {
      this.rota.hurry();
      this.wake();
    }
    return listed;
  }

  /** Until the server listens, it may still be seeding data, of which a final look must not see half. */
  protected step(): Promise<number> {
    return this.host.listening ? this.rota.step() : Promise.resolve(STARTING_MS);
  }

  private listed(standing: Standing, now: Date): ListedBrief {
    const { experiment, stored } = standing;
    const change = changeSince(standing, now.getTime());
    const failed = this.rota.hasFailed(experiment.id);
    const latest = stored && stored.content.run === experiment.runs.at(-1)?.number ? stored.content : null;
    return {
      experiment: experiment.key,
      latest: latest?.shipped === null && change === null ? { ...latest, asOf: now.toISOString() } : latest,
      refreshing: change === 'definition' && !failed,
      failed,
    };
  }
}
