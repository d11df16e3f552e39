import { Injectable, Logger } from '@nestjs/common';
import { GroupCommit } from '../../infra/warehouse/group-commit.js';
import { jsonRows } from '../../infra/warehouse/json-rows.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';
import type { AuditedCall, Auditor, CallRow } from './auditor.js';

interface Waiting {
  auditor: Auditor;
  row: CallRow;
  weight: number;
}

const INSERT = `
  INSERT INTO audited_calls BY NAME SELECT * REPLACE (epoch_ms(time) AS time)
  FROM ${jsonRows({ environment_id: 'INTEGER', decision: 'VARCHAR', id: 'VARCHAR', time: 'BIGINT', unit_id: 'VARCHAR', config_hash: 'VARCHAR', call: 'VARCHAR' })}`;

/** Stores the calls of audited decisions. */
@Injectable()
export class AuditTrail {
  private readonly logger = new Logger(AuditTrail.name);
  private readonly groups = new GroupCommit<Waiting>((waiting) => this.commit(waiting));
  /** Those whose rules are stored. */
  private readonly known = new WeakSet<Auditor>();

  constructor(private readonly warehouse: Warehouse) {}

  /** Resolves to the call's id once it is on disk. */
  async store(auditor: Auditor, time: number, call: AuditedCall): Promise<string> {
    const row = auditor.row(time, call);
    await this.groups.add({ auditor, row, weight: row.call.length });
    return row.id;
  }

  private async commit(waiting: readonly Waiting[]): Promise<void> {
    const fresh = new Set(
      waiting.map(({ auditor }) => auditor).filter((auditor) => !this.known.has(auditor)),
    );
    try {
      await this.warehouse.write(async (session) => {
        for (const { environmentId, configHash, config } of fresh) {
          await session.run('INSERT OR IGNORE INTO audited_configs VALUES ($1, $2, $3)', [
            environmentId,
            configHash,
            config,
          ]);
        }
        await session.runPrepared(INSERT, [JSON.stringify(waiting.map(({ row }) => row))]);
      });
    } catch (error) {
      this.logger.error(error);
      throw error;
    }
    for (const auditor of fresh) this.known.add(auditor);
  }
}
