import { Injectable } from '@nestjs/common';
import { nextUpdateAt } from '../../core/steering/bandit.js';
import { plannedLook, Results, Studies } from '../results/index.js';
import { Bandits } from './bandits.js';
import { Briefs } from './briefs.js';
import { HarmGuard } from './harm-guard.js';
import type { Standing } from './standing.js';

/** With no new event, windows still close and the days left still count down. */
const quietMs = { windows: 60_000, otherwise: 3_600_000 };

/** Brings one experiment's result up to date, and acts on it. */
@Injectable()
export class Refresh {
  constructor(
    private readonly studies: Studies,
    private readonly results: Results,
    private readonly briefs: Briefs,
    private readonly guard: HarmGuard,
    private readonly bandits: Bandits,
  ) {}

  async run(standing: Standing): Promise<void> {
    const { environment } = standing;
    const study = await this.studies.ofRun(environment, standing.experiment.key);
    const { experiment } = study;
    const { result, running, tally } = await this.results.assess(environment, study);
    if (experiment.status !== 'running') return this.briefs.save(standing, result, null);

    const paused = await this.guard.check(environment, study, running);
    if (!paused) await this.bandits.update({ environment, experiment }, tally.observed, running);

    const now = study.asOf.getTime();
    const quiet = running.metrics.some(({ pending }) => pending > 0) ? quietMs.windows : quietMs.otherwise;
    const moments = [now + quiet, plannedLook(study), nextUpdateAt(experiment)].filter(
      (moment) => moment > now,
    );
    await this.briefs.save(standing, result, new Date(Math.min(...moments)));
  }
}
