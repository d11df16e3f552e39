import 'reflect-metadata';
import Fastify from 'fastify';
import pg from 'pg';
import { RejectionLog } from '../../src/features/events/live/rejection-log.js';
import type { EventRow, EventStore } from '../../src/features/events/rows.js';
import { Ingest } from '../../src/features/events/tracking/ingest.js';
import { trackingRoutes } from '../../src/features/events/tracking/routes.js';

const columns = [
  'messageId',
  'type',
  'event',
  'time',
  'originalTime',
  'userId',
  'anonymousId',
  'properties',
  'context',
  'extra',
] as const satisfies (keyof EventRow)[];

/** Delimited text is cheaper for both sides than the driver's array literals. */
const INSERT = `
  INSERT INTO events (environment_id, key_kind, received_at, message_id, type, event, time, original_time,
    user_id, anonymous_id, properties, context, extra)
  SELECT $1, $2, to_timestamp($3::float8 / 1000), message_id, type, event, to_timestamp(time::int8 / 1000::float8),
    to_timestamp(original_time::int8 / 1000::float8), user_id, anonymous_id, properties, context, extra
  FROM unnest(${columns.map((_, index) => `string_to_array($${index + 4}, chr(31), '')`).join()})
    AS batch(message_id, type, event, time, original_time, user_id, anonymous_id, properties, context, extra)
  ON CONFLICT DO NOTHING`;

const pool = new pg.Pool({
  connectionString: process.argv[2],
  max: 8,
  idleTimeoutMillis: 0,
});

async function insert(values: unknown[], count: number): Promise<number> {
  const { rowCount } = await pool.query({ name: 'insert', text: INSERT, values });
  return count - rowCount!;
}

const store: EventStore = {
  append({ sender, receivedAt, rows }) {
    const cells = columns.map((column) => rows.map((row) => row[column]).join('\x1f'));
    const values = [sender.environmentId, sender.kind, receivedAt, ...cells];
    return insert(values, rows.length);
  },
};

const rejections = new RejectionLog();
const keys = { require: () => ({ environmentId: 1, kind: 'server' }) as const };
const fastify = Fastify().register(trackingRoutes(keys, new Ingest(store, rejections), rejections));
process.send!(await fastify.listen({ host: '127.0.0.1', port: 0 }));
