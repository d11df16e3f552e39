import { Injectable } from '@nestjs/common';
import { DAY_MS } from '../../../core/metric/duration.js';
import { jsonRows } from '../../../infra/warehouse/json-rows.js';
import { Warehouse } from '../../../infra/warehouse/warehouse.js';
import type { Request } from '../job.js';
import { entryColumns } from './entry.js';

const KEPT_DAYS = 30;
const KEPT_BYTES = 2 ** 30;
/** How far back the cache and the planner of roll-ups look. */
const RECENT_DAYS = 7;
const MOST_REPLAYED = 2000;
const MOST_FAVOURITES = 100;

const PRUNE = `
  DELETE FROM query_log WHERE time <= (
    SELECT max(time) FROM (
      SELECT time, sum(strlen(pipeline) + strlen(statements) + coalesce(strlen(request), 0)) OVER (ORDER BY time DESC) AS bytes
      FROM query_log)
    WHERE time < epoch_ms($1::BIGINT) OR bytes > $2)`;

const daysAgo = (days: number): bigint => BigInt(Date.now() - days * DAY_MS);

@Injectable()
export class LogStore {
  constructor(private readonly warehouse: Warehouse) {}

  append(entries: readonly string[]): Promise<void> {
    const insert = `INSERT INTO query_log BY NAME SELECT * REPLACE (epoch_ms(time) AS time) FROM ${jsonRows(entryColumns)}`;
    return this.warehouse.write((session) => session.runPrepared(insert, [`[${entries.join()}]`]));
  }

  /** Deletes what is too old, or too much. */
  prune(): Promise<void> {
    return this.warehouse.write((session) => session.run(PRUNE, [daysAgo(KEPT_DAYS), KEPT_BYTES]));
  }

  remove(environmentId: number): Promise<void> {
    return this.warehouse.write((session) =>
      session.run('DELETE FROM query_log WHERE environment_id = $1', [environmentId]),
    );
  }

  /** Each environment's latest, oldest first. Those that the cache answered come last in the choice. */
  recent(): Promise<{ environment_id: number; time: Date; statements: string }[]> {
    return this.warehouse.read(
      `SELECT environment_id, time, statements FROM query_log WHERE rowid IN (
         SELECT rowid FROM query_log WHERE time > epoch_ms($1::BIGINT) AND route IS NOT NULL
         QUALIFY row_number() OVER (PARTITION BY environment_id ORDER BY route = 'cache', time DESC) <= $2)
       ORDER BY time`,
      [daysAgo(RECENT_DAYS), MOST_REPLAYED],
    );
  }

  /** The requests that came more than once of late. Those whose answers would save the most time come first. */
  async favourites(environmentId: number): Promise<Request[]> {
    const rows = await this.warehouse.read<{ pipeline: string; request: string }>(
      `SELECT pipeline, request FROM query_log
       WHERE environment_id = $1 AND time > epoch_ms($2::BIGINT) AND request IS NOT NULL
       GROUP BY ALL HAVING count(*) > 1 ORDER BY count(*) * max(took_ms - waited_ms) DESC LIMIT $3`,
      [environmentId, daysAgo(RECENT_DAYS), MOST_FAVOURITES],
    );
    return rows.map(({ pipeline, request }) => ({ pipeline, ...(JSON.parse(request) as Partial<Request>) }));
  }
}
