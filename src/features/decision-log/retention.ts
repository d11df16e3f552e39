import { Injectable, Logger, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { isSensitive } from '../../core/log/inputs.js';
import type { Shape } from '../../core/log/sample.js';
import { Outbox } from '../../infra/database/outbox.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import { Rulebook, RULEBOOK_NARROWED } from '../rulebook/index.js';
import { ENVIRONMENT_REMOVED } from '../team/index.js';
import { DecisionLog } from './decision-log.js';

const DAYS = 7;
const DECISION_BYTES = 256 * 2 ** 20;
/** Shared equally among the decisions, if they would take more. */
const SERVER_BYTES = 4 * 2 ** 30;
const PRUNE_EVERY_MS = 15 * 60_000;

const PRUNE = `
  DELETE FROM decision_samples USING (
    SELECT environment_id, decision, max(minute) AS minute
    FROM (
      SELECT environment_id, decision, date_trunc('minute', time) AS minute,
        sum(sum(strlen(sample))) OVER (PARTITION BY environment_id, decision ORDER BY minute DESC) AS bytes,
        count(DISTINCT (environment_id, decision)) OVER () AS decisions
      FROM decision_samples GROUP BY environment_id, decision, minute)
    WHERE minute < epoch_ms($1::BIGINT) OR bytes > least($2::BIGINT, $3::BIGINT // decisions)
    GROUP BY ALL) AS newest_unwanted
  WHERE decision_samples.environment_id = newest_unwanted.environment_id
    AND decision_samples.decision = newest_unwanted.decision
    AND time < minute + INTERVAL 1 MINUTE`;

/** Deletes from the log what is too old, too much, or no longer allowed there. Audited calls go only with their environment. */
@Injectable()
export class Retention implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly logger = new Logger(Retention.name);
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly warehouse: Warehouse,
    private readonly rulebook: Rulebook,
    private readonly log: DecisionLog,
    outbox: Outbox,
  ) {
    outbox.subscribe(RULEBOOK_NARROWED, (id) => this.narrow(id));
    outbox.subscribe(ENVIRONMENT_REMOVED, (id) => this.remove(id));
  }

  onApplicationBootstrap(): void {
    const prune = (): void => void this.prune().catch((error) => this.logger.error(error));
    this.timer = setInterval(prune, PRUNE_EVERY_MS).unref();
    prune();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  private prune(): Promise<void> {
    const limits = [Date.now() - DAYS * 86_400_000, DECISION_BYTES, SERVER_BYTES].map(BigInt);
    return this.warehouse.write((session) => session.run(PRUNE, limits));
  }

  /** Forgets deleted decisions, and every sample that holds an attribute which has become sensitive. */
  private async narrow(environmentId: number): Promise<void> {
    const { entries, sensitive } = await this.rulebook.served(environmentId);
    const keys = JSON.stringify(
      entries.flatMap(({ kind, config }) => (kind === 'decision' ? [config.key] : [])),
    );
    await this.log.flush();
    await this.warehouse.write(async (session) => {
      for (const table of ['decision_samples', 'decision_hits']) {
        await session.run(
          `DELETE FROM ${table} WHERE environment_id = $1 AND decision NOT IN (SELECT unnest($2::JSON::VARCHAR[]))`,
          [environmentId, keys],
        );
      }
      const shapes = await session.rows<{ shape: string }>(
        'SELECT DISTINCT shape FROM decision_samples WHERE environment_id = $1',
        [environmentId],
      );
      for (const { shape } of shapes) {
        if (!(JSON.parse(shape) as Shape).inputs.some((input) => isSensitive(input, sensitive))) continue;
        await session.run('DELETE FROM decision_samples WHERE environment_id = $1 AND shape = $2', [
          environmentId,
          shape,
        ]);
      }
    });
  }

  private async remove(environmentId: number): Promise<void> {
    await this.log.flush();
    await this.warehouse.write(async (session) => {
      for (const table of ['decision_samples', 'decision_hits', 'audited_calls', 'audited_configs']) {
        await session.run(`DELETE FROM ${table} WHERE environment_id = $1`, [environmentId]);
      }
    });
  }
}
