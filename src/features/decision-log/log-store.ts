import { Injectable } from '@nestjs/common';
import { jsonRows } from '../../infra/warehouse/json-rows.js';
import { Warehouse } from '../../infra/warehouse/warehouse.js';

export const DEFAULTS = -1;
export const ERRORS = -2;
export const CALLS = -3;

interface Owned {
  environment_id: number;
  decision: string;
}

export interface SampleRow extends Owned {
  time: number;
  weight: number;
  shape: string;
  sample: string;
}

export interface HitRow extends Owned {
  version: number;
  branch: number;
  hits: number;
}

const owned = { environment_id: 'INTEGER', decision: 'VARCHAR' } as const;
const OF_DECISION = 'environment_id = $1 AND decision = $2';

@Injectable()
export class LogStore {
  constructor(private readonly warehouse: Warehouse) {}

  append(samples: readonly SampleRow[], hits: readonly HitRow[]): Promise<void> {
    return this.warehouse.write(async (session) => {
      await session.runPrepared(
        `INSERT INTO decision_samples BY NAME SELECT * REPLACE (epoch_ms(time) AS time)
         FROM ${jsonRows({ ...owned, time: 'BIGINT', weight: 'DOUBLE', shape: 'VARCHAR', sample: 'VARCHAR' })}`,
        [JSON.stringify(samples)],
      );
      await session.runPrepared(
        `INSERT INTO decision_hits BY NAME
         FROM ${jsonRows({ ...owned, version: 'INTEGER', branch: 'INTEGER', hits: 'BIGINT' })}
         ON CONFLICT DO UPDATE SET hits = hits + excluded.hits`,
        [JSON.stringify(hits)],
      );
    });
  }

  async hits(environmentId: number, key: string, version: number): Promise<Map<number, number>> {
    const rows = await this.warehouse.read<{ branch: number; hits: bigint }>(
      `SELECT branch, hits FROM decision_hits WHERE ${OF_DECISION} AND version = $3 ORDER BY branch`,
      [environmentId, key, version],
    );
    return new Map(rows.map(({ branch, hits }) => [branch, Number(hits)]));
  }

  newest(
    environmentId: number,
    key: string,
    limit: number,
  ): Promise<{ time: Date; shape: string; sample: string }[]> {
    return this.warehouse.read(
      `SELECT time, shape, sample FROM decision_samples WHERE ${OF_DECISION} ORDER BY time DESC, rowid DESC LIMIT $3`,
      [environmentId, key, limit],
    );
  }

  /** Writes a decision's samples, newest first, as lines of JSON. Each names its shape by its place in the result. */
  dump(environmentId: number, key: string, file: string): Promise<string[]> {
    return this.warehouse.reading((session) =>
      session.transaction(async () => {
        const owner = [environmentId, key];
        const rows = await session.rows<{ shape: string }>(
          `SELECT DISTINCT shape FROM decision_samples WHERE ${OF_DECISION}`,
          owner,
        );
        const shapes = rows.map(({ shape }) => shape);
        await session.run(
          `COPY (
             SELECT concat('[', list_position($3::JSON::VARCHAR[], shape) - 1, ',[', epoch_ms(time), ',', weight, ',', sample, ']]')
             FROM decision_samples WHERE ${OF_DECISION} ORDER BY time DESC
           ) TO $4 (FORMAT csv, HEADER false, QUOTE '', ESCAPE '')`,
          [...owner, JSON.stringify(shapes), file],
        );
        return shapes;
      }),
    );
  }
}
