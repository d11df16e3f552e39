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

/** Requests of one shape, as lines of JSON in UTF-8. */
export interface Chunk {
  shape: string;
  lines: Uint8Array;
}

const CHUNK_ROWS = 20_000;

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

  newest(environmentId: number, key: string, limit: number): Promise<{ time: Date; shape: string; sample: string }[]> {
    return this.warehouse.read(
      `SELECT time, shape, sample FROM decision_samples WHERE ${OF_DECISION} ORDER BY time DESC, rowid DESC LIMIT $3`,
      [environmentId, key, limit],
    );
  }

  /** Every sample of a decision, the newest chunk first. The serving thread only passes the bytes on. */
  chunks(environmentId: number, key: string): Promise<Chunk[]> {
    return this.warehouse.read(
      `SELECT shape, encode(string_agg(concat('[', epoch_ms(time), ',', weight, ',', sample, ']'), chr(10))) AS lines
       FROM (SELECT *, row_number() OVER () // ${CHUNK_ROWS} AS chunk FROM decision_samples WHERE ${OF_DECISION})
       GROUP BY chunk, shape ORDER BY max(time) DESC`,
      [environmentId, key],
    );
  }
}
