import { idKeySql } from '../../src/core/query/duckdb.js';
import type { Warehouse } from '../../src/infra/warehouse/warehouse.js';
import { bulkLoad } from '../bulk-load.js';

export const EXPERIMENT = 'checkout';
export const EVENTS_PER_UNIT = 20;

export interface BenchMetric {
  key: string;
  kind: 'conversion' | 'count' | 'sum';
  event: string;
  value?: string;
}

export const metrics: BenchMetric[] = [
  { key: 'bought', kind: 'conversion', event: 'Order Completed' },
  { key: 'signed-up', kind: 'conversion', event: 'Signed Up' },
  { key: 'added', kind: 'conversion', event: 'Product Added' },
  { key: 'shared', kind: 'conversion', event: 'Product Shared' },
  { key: 'views', kind: 'count', event: 'Product Viewed' },
  { key: 'searches', kind: 'count', event: 'Products Searched' },
  { key: 'additions', kind: 'count', event: 'Product Added' },
  { key: 'revenue', kind: 'sum', event: 'Order Completed', value: 'properties.amount' },
  { key: 'items', kind: 'sum', event: 'Order Completed', value: 'properties.items' },
  { key: 'watched', kind: 'sum', event: 'Video Watched', value: 'properties.seconds' },
];

const DAY_MS = 86_400_000;

/**
 * Writes the rows that ingest would, in order of time. Units with UUIDs are exposed over two weeks, some of them
 * again. Their events fall at random over four weeks, so a quarter come before the exposure. No metric reads 14%.
 */
export async function fill(
  warehouse: Warehouse,
  environmentId: number,
  units: number,
  seed: number,
): Promise<void> {
  const draw = (row: string, stream: number): string =>
    `(hash(${row} * 8 + ${stream} + ${seed} * 1e12::BIGINT) / 2 ** 64)`;
  const timeOf = (rows: number, days: number): string =>
    `TIMESTAMP '2026-01-01' + to_milliseconds((i * ${(days * DAY_MS) / rows})::BIGINT)`;
  const origin = `${environmentId} AS environment_id, 'server' AS key_kind`;
  const run = (sql: string): Promise<void> => warehouse.write((session) => session.run(sql));

  await run(`
    CREATE TABLE bench_units AS SELECT unit, id, ${idKeySql('id')} AS key
    FROM (SELECT unit, md5('${seed}/' || unit)::UUID::VARCHAR AS id FROM range(${units}) AS _(unit))`);

  const exposures = Math.ceil(units * 1.5);
  await run(`
    INSERT INTO exposures BY NAME
    SELECT 100 + i AS position, ${origin}, '${EXPERIMENT}' AS experiment, 1 AS run, 1 AS allocation,
      if(${draw('unit', 0)} < 0.5, 'control', 'bold') AS variant, ${timeOf(exposures, 14)} AS time,
      id AS unit_id, key AS unit_key
    FROM (
      SELECT i, if(i % 3 = 2, floor(${draw('i', 1)} * (i * 2 // 3))::BIGINT, i // 3 * 2 + i % 3) AS unit
      FROM range(${exposures}) AS _(i)
    ) JOIN bench_units USING (unit) ORDER BY i`);

  const events = units * EVENTS_PER_UNIT;
  await bulkLoad(
    warehouse,
    events,
    (numbers) => `
      INSERT INTO events BY NAME
      SELECT ${100 + exposures} + i AS position, ${origin}, 'track' AS type, name AS event,
        ${timeOf(events, 28)} AS time, time AS received_at, id AS user_id, key AS user_key,
        CASE name
          WHEN 'Order Completed' THEN concat('{"amount":', round(size * 100, 2), ',"items":', 1 + i % 4, ',"currency":"EUR"}')
          WHEN 'Video Watched' THEN concat('{"seconds":', (size * 300)::INTEGER, ',"video":"v', i % 1000, '"}')
          ELSE concat('{"path":"/products/', i % 5000, '"}')
        END AS properties
      FROM (
        SELECT i, floor(${draw('i', 2)} * ${units})::BIGINT AS unit, ${draw('i', 3)} AS size, ${draw('i', 4)} AS pick,
          CASE WHEN pick < 0.35 THEN 'Product Viewed' WHEN pick < 0.5 THEN 'Products Searched'
            WHEN pick < 0.62 THEN 'Product Added' WHEN pick < 0.72 THEN 'Video Watched'
            WHEN pick < 0.78 THEN 'Order Completed' WHEN pick < 0.82 THEN 'Signed Up'
            WHEN pick < 0.86 THEN 'Product Shared' ELSE 'Page Scrolled' END AS name
        FROM (SELECT n AS i FROM ${numbers})
      ) JOIN bench_units USING (unit)`,
  );
  await run('DROP TABLE bench_units');
}
