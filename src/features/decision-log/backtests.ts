import { Injectable } from '@nestjs/common';
import type { Backtest } from '../../core/log/backtest.js';
import { summaryOf } from '../../core/log/summary.js';
import { Settings } from '../../infra/config/settings.js';
import { Workers } from '../../infra/workers/workers.js';
import { History, type Proposal, Workbench } from '../decisions/index.js';
import type { Environment } from '../team/index.js';
import type replay from './backtest-worker.js';
import { DecisionLog } from './decision-log.js';
import { LogStore } from './log-store.js';

@Injectable()
export class Backtests {
  constructor(
    private readonly workbench: Workbench,
    private readonly history: History,
    private readonly log: DecisionLog,
    private readonly store: LogStore,
    private readonly workers: Workers,
    private readonly settings: Settings,
  ) {}

  async run(environment: Environment, key: string, proposal: Proposal): Promise<Backtest> {
    const { reading, decision, config: draft } = await this.workbench.compile(environment, key, proposal);
    const live = decision?.version
      ? await reading.configWith({ kind: 'decision', config: await this.history.liveConfig(decision, reading.manager) })
      : draft;
    await this.log.flush();
    const findings = await this.workers.run<typeof replay>(new URL('backtest-worker.js', import.meta.url), {
      dataFolder: this.settings.dataFolder,
      environmentId: environment.id,
      key,
      configs: [live, draft],
      chunks: await this.store.chunks(environment.id, key),
    });
    return { summary: summaryOf(findings), ...findings };
  }
}
