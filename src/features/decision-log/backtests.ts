import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable, type OnModuleInit } from '@nestjs/common';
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
export class Backtests implements OnModuleInit {
  private readonly scratch: string;

  constructor(
    private readonly workbench: Workbench,
    private readonly history: History,
    private readonly log: DecisionLog,
    private readonly store: LogStore,
    private readonly workers: Workers,
    private readonly settings: Settings,
  ) {
    this.scratch = join(settings.dataFolder, 'backtests');
  }

  async onModuleInit(): Promise<void> {
    await rm(this.scratch, { recursive: true, force: true });
    await mkdir(this.scratch);
  }

  async run(environment: Environment, key: string, proposal: Proposal): Promise<Backtest> {
    const { reading, decision, config: draft } = await this.workbench.compile(environment, key, proposal);
    const live = decision?.version
      ? await reading.configWith({
          kind: 'decision',
          config: await this.history.liveConfig(decision, reading.manager),
        })
      : draft;
    await this.log.flush();
    const folder = await mkdtemp(join(this.scratch, 'samples-'));
    const file = join(folder, 'samples.jsonl');
    try {
      const findings = await this.workers.run<typeof replay>(new URL('backtest-worker.js', import.meta.url), {
        dataFolder: this.settings.dataFolder,
        environmentId: environment.id,
        key,
        configs: [live, draft],
        file,
        shapes: await this.store.dump(environment.id, key, file),
      });
      return { summary: summaryOf(findings), ...findings };
    } finally {
      await rm(folder, { recursive: true });
    }
  }
}
