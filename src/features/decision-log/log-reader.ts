import { Injectable } from '@nestjs/common';
import { valuesOf } from '../../core/log/inputs.js';
import type { Sample, Shape } from '../../core/log/sample.js';
import { DecisionStore } from '../decisions/index.js';
import type { Environment } from '../team/index.js';
import { DecisionLog } from './decision-log.js';
import type { LogView } from './decision-log.schemas.js';
import { CALLS, DEFAULTS, ERRORS, LogStore } from './log-store.js';

const SHOWN_SAMPLES = 50;

@Injectable()
export class LogReader {
  constructor(
    private readonly decisions: DecisionStore,
    private readonly log: DecisionLog,
    private readonly store: LogStore,
  ) {}

  async view(environment: Environment, key: string, asked?: number): Promise<LogView> {
    const decision = await this.decisions.get(environment, key);
    const version = asked ?? decision.version;
    await this.log.flush();
    const hits = await this.store.hits(environment.id, key, version);
    const rows = await this.store.newest(environment.id, key, SHOWN_SAMPLES);
    return {
      version,
      calls: hits.get(CALLS) ?? 0,
      branches: [...hits].filter(([branch]) => branch >= 0).map(([branch, hits]) => ({ branch, hits })),
      defaults: hits.get(DEFAULTS) ?? 0,
      errors: hits.get(ERRORS) ?? 0,
      samples: rows.map((row) => {
        const { inputs, masked } = JSON.parse(row.shape) as Shape;
        const sample = JSON.parse(row.sample) as Sample;
        const { version, value, reason, code, branches } = sample;
        return {
          at: row.time.toISOString(),
          version,
          value,
          reason,
          code,
          branches: [...branches],
          inputs: valuesOf(sample, inputs, masked),
        };
      }),
    };
  }
}
